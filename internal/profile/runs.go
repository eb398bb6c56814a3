package profile

import (
	"encoding/json"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/scores"
)

const runTopic = "run"

// Run is a finished arcade game in figures. Each is stored under its game's id,
// so games that finish at once can't spoil a total.
type Run struct {
	Game    string       `json:"-"`
	Table   scores.Table `json:"table"`
	Seed    uint64       `json:"seed"`
	Date    time.Time    `json:"date"`
	Won     bool         `json:"won"`
	Score   int          `json:"score"`
	Mazes   int          `json:"mazes"` // Cleared.
	Pellets int          `json:"pellets"`
	Ghosts  int          `json:"ghosts"`
	Fruit   int          `json:"fruit"`
	Seconds int          `json:"seconds"`
}

func newRun(played replay.Recording, tally game.Tally, now time.Time) Run {
	return Run{
		Game: played.ID, Table: played.Source.Table(), Seed: played.Seed, Date: now.Truncate(time.Second),
		Won: played.Summary.Result == game.Won, Score: played.Summary.Score, Mazes: tally.Cleared,
		Pellets: tally.Pellets, Ghosts: tally.Ghosts, Fruit: len(tally.Fruit), Seconds: int(tally.Time.Seconds()),
	}
}

// changes stores the run. It adds to its game's streak on its own day, or on the next if it ran late.
func (r Run) changes() []scores.Change {
	encoded, _ := json.Marshal(r) // Numbers and a date always encode.
	changes, g := []scores.Change{scores.PutNote(runTopic, r.Game, encoded)}, source.GameOf(r.Table)
	inTime := r.Seed == source.DateSeed(r.Date) || r.Seed == source.DateSeed(r.Date.AddDate(0, 0, -1))
	if day, _ := g.PeriodOf(r.Seed); g.Streak != "" && inTime && r.Score > 0 {
		changes = append(changes, Series(g.Streak).Day(day).Put())
	}
	return changes
}

// runsIn returns the finished games by id. Of those from before figures were kept, it has what the top fives say.
func runsIn(snapshot scores.Snapshot) map[string]Run {
	runs := map[string]Run{}
	for _, table := range snapshot.Tables() {
		for _, entry := range snapshot.Top(table) {
			runs[entry.Game] = Run{Game: entry.Game, Table: table, Date: entry.Date, Score: entry.Score, Mazes: entry.Level - 1}
		}
	}
	for id, note := range snapshot.Notes(runTopic) {
		if run := (Run{Game: id}); json.Unmarshal(note, &run) == nil {
			runs[id] = run
		}
	}
	return runs
}

func (r Run) placeIn(snapshot scores.Snapshot) (place, of int) {
	place, of = 1, 1
	for _, other := range runsIn(snapshot) {
		if other.Table == r.Table && other.Game != r.Game {
			if of++; other.Score >= r.Score {
				place++
			}
		}
	}
	return place, of
}

// Runs returns the finished games by id.
func (p *Profile) Runs() map[string]Run {
	if p.runs == nil {
		p.runs = runsIn(p.Scores)
	}
	return p.runs
}

// BestRun returns the best run of a table with a seed. Of equals it is the quickest.
func (p *Profile) BestRun(table scores.Table, seed uint64) (best Run, played bool) {
	for _, run := range p.Runs() {
		better := run.Score > best.Score || run.Score == best.Score && run.Seconds < best.Seconds
		if run.Table == table && run.Seed == seed && (better || !played) {
			best, played = run, true
		}
	}
	return best, played
}

// Result returns a generated run's line to pass on.
func (p *Profile) Result(run Run) string {
	line := source.Line{Game: source.GameOf(run.Table), Seed: run.Seed, Score: run.Score, Mazes: run.Mazes, Seconds: run.Seconds}
	day, _ := line.Game.PeriodOf(run.Seed)
	if streak := p.Streak(Series(line.Game.Streak), day); streak.Today {
		line.Streak = streak.Days
	}
	return line.String()
}

// share returns a run's Result, and keeps it for Results if it is the best of its table so far.
func (p *Profile) share(run Run) string {
	i := slices.IndexFunc(p.shared, func(other Run) bool { return other.Table == run.Table })
	if i < 0 {
		p.shared = append(p.shared, run)
	} else if run.Score > p.shared[i].Score {
		p.shared[i] = run
	}
	return p.Result(run)
}

// Results returns each game's best Result since the program started.
// They are printed when it ends, where the mouse is free to copy them.
func (p *Profile) Results() (lines []string) {
	for _, run := range p.shared {
		lines = append(lines, p.Result(run))
	}
	return lines
}
