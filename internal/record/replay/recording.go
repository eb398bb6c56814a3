// Package replay records games, checks them and plays them back.
//
// A [Recorder] is a game in play that notes every step. It gives a [Recording]: the levels, the seed,
// the player's inputs and the ghosts' moves. That is what a replay's file holds, and it plays the same
// whoever made the levels or steered the ghosts. A saved game is a recording that isn't over.
//
// A [Playthrough] is a recording together with all that playing it has shown: the totals, the verdict on
// its fairness, and the score over time. A Recorder gives one at no cost, and [Verify] makes one from a
// recording that was read from a file. Score tables, races, run codes and clubs all take a Playthrough,
// so none of them simulates the game again.
//
// [Playback] steps and seeks through a recording for a viewer, and [History] adds undo for puzzles.
package replay

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/race"
	"pacmaze/levels"
)

// Recording is all that is needed to play a game again from its start.
type Recording struct {
	ID     string // Tells this game from every other. It stays the same when the game is saved and continued.
	Source variant.Source
	Rules  game.Rules
	Seed   uint64
	Inputs game.Moves
	// GhostMoves has one move for each of the level's ghosts, for each input that took a tick.
	GhostMoves game.Moves
	Summary    Summary
	Players    Players
	// Resigned says that the player ended the game before the rules did.
	Resigned bool
	// Rival is whom the game was a race against, if that is kept. It has no effect on the game.
	Rival *race.Rival
}

// Summary is how a game stood when its recording ended.
type Summary struct {
	Result game.Status `json:"result"`
	Score  int         `json:"score"`
	Level  int         `json:"level"`
	Lives  int         `json:"lives"`
}

func summarize(c *game.Campaign) Summary { return Summary{c.Status, c.Score, c.Number(), c.Lives} }

func (s Summary) String() string {
	return fmt.Sprintf("score %d, level %d, lives %d, %s", s.Score, s.Level, s.Lives, s.Result)
}

// Machine is a program that steers in a person's place.
type Machine string

// The machines. Replays store these names.
const (
	Bot       Machine = "bot"
	Autopilot Machine = "autopilot"
)

// Players says who played a game, and whether it was a practice. The zero value is one person in an
// ordinary game against the built-in ghosts. Replays of formats 1 and 2 always have the zero value.
type Players struct {
	Name   string  `json:"name,omitempty"` // Set only if the game came from a run code.
	PacMan Machine `json:"pacman,omitempty"`
	Ghosts Machine `json:"ghosts,omitempty"`
	// Versus is the ghost that a second player steered, counted from 1.
	Versus   int  `json:"versus,omitempty"`
	Practice bool `json:"practice,omitempty"`
	Skipped  int  `json:"skipped,omitempty"` // How many levels came before the one on which a practice began.
	Speed    int  `json:"speed,omitempty"`   // In per cent, if a practice was slowed.
}

// Pace returns how fast the game's clock runs: 1, unless a practice was slowed.
func (p Players) Pace() float64 {
	if p.Speed <= 0 || p.Speed > 100 {
		return 1
	}
	return float64(p.Speed) / 100
}

// UnrankedPractice reports whether a game on these levels is a practice that enters no table.
// The only practice that ranks is that of a single maze at full speed.
func (p Players) UnrankedPractice(from variant.Source) bool {
	return p.Speed != 0 || p.Skipped != 0 || p.Practice && from.Kind != variant.SingleKind
}

// Cheated reports whether the cheat was ever on.
func (r Recording) Cheated() bool { return slices.Contains(r.Inputs, game.CheatOn) }

// Assisted says in a sentence what help the player had that keeps the game out of the tables:
// the cheat, a program, a second player or a practice's settings. It returns "" if there was none.
func (r Recording) Assisted() string {
	switch p := r.Players; {
	case r.Cheated():
		return "This game used the cheat."
	case p.PacMan == Autopilot:
		return "The autopilot played this game."
	case p.PacMan != "":
		return "A bot played this game."
	case p.Ghosts != "":
		return "A bot steered the ghosts."
	case p.Versus != 0:
		return "A second player steered a ghost."
	case p.UnrankedPractice(r.Source):
		return "This game was PRACTICE."
	}
	return ""
}

func (r Recording) start() *game.Campaign {
	return game.NewCampaign(r.Source, game.Setup{Seed: r.Seed, Rules: r.Rules, Number: r.Players.Skipped + 1})
}

// Recorder is a game in play that records its steps.
type Recorder struct {
	*game.Campaign

	recording Recording
	verdict   Verdict
	timeline  []Step
}

// NewRecorder starts an ordinary game for one person.
func NewRecorder(from variant.Source, seed uint64) *Recorder { return Players{}.Start(from, seed) }

// Start begins a new game for these players.
func (p Players) Start(from variant.Source, seed uint64) *Recorder {
	return Recording{ID: newID(), Source: from, Rules: game.LatestRules, Seed: seed, Players: p}.Restart()
}

func newID() string { return strings.ToLower(rand.Text()[:12]) }

// Restart returns a recorder of the same game, before its first step.
func (r Recording) Restart() *Recorder {
	r.Inputs, r.GhostMoves = nil, nil
	verdict := Verdict{OtherMazes: !r.hasOwnMazes(), OtherLuck: r.Source.Generated() && r.Seed != r.Source.Seed}
	return &Recorder{Campaign: r.start(), recording: r, verdict: verdict}
}

// Step plays an input, with the ghosts left to their brains, and records it.
func (r *Recorder) Step(in game.Input) game.Outcome { return r.Play(game.Orders{Player: in}) }

// Play takes a step and records it. An input that the rules ignore is not recorded.
func (r *Recorder) Play(orders game.Orders) game.Outcome {
	if r.Status != game.Playing {
		return game.Outcome{}
	}
	r.keepLevel()
	before := WaysOf(r.State)
	outcome := r.Campaign.Play(orders)
	if outcome.Stepped || orders.Player.IsCheatSwitch() {
		r.recording.Inputs = append(r.recording.Inputs, orders.Player)
	}
	if !outcome.Stepped {
		return outcome
	}
	after := r.State
	if outcome.Death != nil { // The state has already been reset for the next life.
		after = outcome.Death
	}
	for _, ghost := range after.Ghosts {
		r.recording.GhostMoves = append(r.recording.GhostMoves, game.Move(ghost.Stepped))
	}
	if slices.ContainsFunc(orders.Ghosts, func(order game.Input) bool { return order != game.NoOrder }) {
		r.verdict.steered = func() bool { return true }
	}
	if r.Level().Mode == levels.Arcade {
		r.timeline = append(r.timeline, Step{
			Before: before, Facing: after.Facing, At: after.Player,
			Maze: r.Number(), Cleared: r.Status == game.Won, Time: r.Tally.Time, Score: r.Score,
			CaughtBy: catcher(after, outcome.Events),
		})
	}
	return outcome
}

// catcher returns the AI of the ghost that caught Pac-Man in a step, or "".
func catcher(s *game.State, events []game.Event) levels.AI {
	for _, event := range events {
		if event.Kind == game.PlayerCaught {
			return s.Ghosts[event.Ghost].Kind().Name
		}
	}
	return ""
}

// keepLevel adds the level in play to the recording if it was generated, so that the replay
// doesn't depend on the generator. It also adds the levels that a practice skipped.
func (r *Recorder) keepLevel() {
	from := &r.recording.Source
	for number := len(from.Levels) + 1; number <= r.Number(); number++ {
		level := r.Level()
		if number < r.Number() {
			level = from.Level(number)
		}
		from.Levels = append(slices.Clip(from.Levels), level)
	}
}

// Recording returns the game so far. Later steps don't change it, so another goroutine may have it.
func (r *Recorder) Recording() Recording {
	r.keepLevel()
	recording := r.recording
	recording.Summary = summarize(r.Campaign)
	return recording
}

// Record plays moves on one level and returns the game that they make.
func Record(level *levels.Level, seed uint64, moves game.Moves) Playthrough {
	recorder := NewRecorder(variant.Single(level), seed)
	for _, in := range moves {
		recorder.Step(in)
	}
	return recorder.Playthrough()
}
