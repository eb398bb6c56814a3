// Package arena plays seeded games with no terminal, between bots, the autopilot and the levels' own ghosts.
//
// Match.Play shares the seeds out among workers, each of which runs its own copy of every bot. Summarize turns the
// games into a Report.
package arena

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pacmaze/internal/bots"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
)

// Faulted is the result of a game that a bot's fault ended.
const Faulted game.Status = "fault"

// Match is a series of games. Each depends on its seed alone, whichever worker plays it.
type Match struct {
	Source func(seed uint64) variant.Source
	// Bots has at most one for each role. The autopilot and the level's brains play the rest.
	Bots      []bots.Spec
	FirstSeed uint64
	Games     int
	Workers   int // How many games are played at once. Each worker runs its own process of each bot.
	StepTime  time.Duration
	MaxTicks  int
	// Finished is called after each game, by one worker at a time. An error ends the match.
	Finished func(Game, replay.Recording) error
}

// Game is how one game ended. Scripts rely on the JSON names.
type Game struct {
	Seed   uint64      `json:"seed"`
	Result game.Status `json:"result"`
	Score  int         `json:"score"`
	Level  int         `json:"level"`
	Ticks  int         `json:"ticks"`
	Fault  string      `json:"fault,omitempty"`
	Cause  string      `json:"-"` // The fault without its step and level, so that equal faults can be grouped.
}

// Play returns the games in the order of their seeds.
func (m Match) Play() ([]Game, error) {
	games := make([]Game, m.Games)
	var (
		histories []*botHistory
		taken     atomic.Int64
		workers   sync.WaitGroup
		mutex     sync.Mutex
		failure   error
	)
	for _, spec := range m.Bots {
		spec.StepTime = m.StepTime
		histories = append(histories, &botHistory{Spec: spec})
	}
	playNext := func(w *worker) (goOn bool) {
		i := int(taken.Add(1)) - 1
		if i >= m.Games {
			return false
		}
		played, recording, err := w.play(m.FirstSeed + uint64(i))
		mutex.Lock()
		defer mutex.Unlock()
		games[i] = played
		if failure = cmp.Or(failure, err); failure == nil {
			failure = m.Finished(played, recording)
		}
		return failure == nil
	}
	for n := range min(m.Workers, m.Games) {
		w := &worker{Match: m, histories: histories, running: make([]*bots.Bot, len(histories))}
		// The first game is played alone, so that a broken bot says so once, and not on every core.
		if n == 0 && !playNext(w) {
			w.closeBots()
			break
		}
		workers.Go(func() {
			defer w.closeBots()
			for playNext(w) {
			}
		})
	}
	workers.Wait()
	return games, failure
}

type worker struct {
	Match
	histories []*botHistory
	running   []*bots.Bot // In the same order. One that faulted is nil.
}

func (w *worker) startBots() (err error) {
	for i, e := range w.histories {
		if w.running[i] == nil && !e.isGivenUp() && err == nil {
			w.running[i], err = e.start()
		}
	}
	return err
}

func (w *worker) closeBots() {
	for _, b := range w.running {
		if b != nil {
			b.Close()
		}
	}
}

func (w *worker) play(seed uint64) (Game, replay.Recording, error) {
	if err := w.startBots(); err != nil {
		return Game{}, replay.Recording{}, err
	}
	cast := replay.Players{PacMan: replay.Autopilot}
	for _, spec := range w.Bots {
		spec.Role.Join(&cast)
	}
	recorder := cast.Start(w.Source(seed), seed)
	played := Game{Seed: seed}
	pilot := autopilot.For(recorder.State)
	for ; !recorder.Over() && played.Ticks < w.MaxTicks; played.Ticks++ {
		recorder.Advance()
		controllers, fault := w.ask(recorder.State, pilot)
		if fault != nil {
			played.Fault, played.Cause = fault.String(), string(fault.Role)+" "+fault.Did
			break
		}
		recorder.Play(recorder.CollectOrders(controllers...))
	}
	played.Result, played.Score, played.Level = recorder.Status, recorder.Score, recorder.Number()
	if played.Fault != "" {
		played.Result = Faulted
	} else if !recorder.Over() {
		played.Result = game.Playing // The game ran out of ticks, even if the last one cleared a level.
	}
	for _, b := range w.running {
		if b != nil {
			b.End(played.Result, played.Score)
		}
	}
	return played, recorder.Recording(), nil
}

// ask returns the controllers of the next step: the bots' answers, and the autopilot unless a bot is Pac-Man.
func (w *worker) ask(s *game.State, pilot game.Controller) ([]game.Controller, *bots.Fault) {
	controllers := []game.Controller{pilot}
	for i, b := range w.running {
		answer, fault := w.histories[i].ask(b, s)
		if fault != nil {
			w.running[i] = nil
			return nil, fault
		}
		if w.Bots[i].Role == bots.PacMan {
			controllers[0] = answer
		} else {
			controllers = append(controllers, answer)
		}
	}
	return controllers, nil
}

// mostTimeouts is how often a bot that has never answered is waited for.
const mostTimeouts = 2

// botHistory records how one bot has behaved, and is shared by all workers. It keeps a broken bot from repeating its
// error output in every game, and from taking 10 s to time out in each.
type botHistory struct {
	bots.Spec
	answered, faulted atomic.Bool
	timeouts          atomic.Int64
}

func (e *botHistory) isGivenUp() bool { return !e.answered.Load() && e.timeouts.Load() >= mostTimeouts }

func (e *botHistory) start() (*bots.Bot, error) {
	spec := e.Spec
	spec.Stderr = e
	return spec.Start()
}

// Write passes the bot's standard error on, up to its first fault.
func (e *botHistory) Write(notes []byte) (int, error) {
	if e.Stderr != nil && !e.faulted.Load() {
		_, _ = e.Stderr.Write(notes) // A failure to print must not fail the bot.
	}
	return len(notes), nil
}

// ask asks one of the bot's processes, and closes it after a fault. The process is nil if the bot has been given up.
func (e *botHistory) ask(b *bots.Bot, s *game.State) (bots.Answer, *bots.Fault) {
	if b == nil {
		return bots.Answer{}, bots.FaultAt(s, e.Role, "was not started again, since it has never answered")
	}
	answer, fault := b.Ask(s)
	if fault == nil {
		e.answered.Store(true)
		return answer, nil
	}
	b.Close() // This waits for the rest of its standard error.
	e.faulted.Store(true)
	if fault.Silent {
		e.timeouts.Add(1)
	}
	return answer, fault
}

// Report sums a match up. Scripts rely on the JSON names.
type Report struct {
	Games       int     `json:"games"`
	Won         int     `json:"won"`
	Faults      int     `json:"faults"`
	MeanScore   float64 `json:"mean_score"`
	MedianScore float64 `json:"median_score"`
	Deviation   float64 `json:"score_deviation"` // The standard deviation.
	Results     []Game  `json:"results"`
}

// Summarize reports on one game or more.
func Summarize(games []Game) Report {
	ranked := slices.SortedStableFunc(slices.Values(games), func(a, b Game) int { return cmp.Compare(a.Score, b.Score) })
	n := len(games)
	r := Report{Games: n, Results: games}
	r.MedianScore = float64(ranked[(n-1)/2].Score+ranked[n/2].Score) / 2
	total := 0
	for _, g := range games {
		total += g.Score
		switch g.Result {
		case game.Won:
			r.Won++
		case Faulted:
			r.Faults++
		}
	}
	r.MeanScore = float64(total) / float64(n)
	for _, g := range games {
		r.Deviation += math.Pow(float64(g.Score)-r.MeanScore, 2)
	}
	r.Deviation = math.Sqrt(r.Deviation / float64(n))
	return r
}

// Extremes returns a side's worst game and its best. A fault is worse than any
// other end, and a win counts before the score. Among equals the first is taken.
func (r Report) Extremes(side bots.Role) (worst, best Game) {
	only := func(result game.Status, g Game) int {
		if g.Result == result {
			return 1
		}
		return 0
	}
	order := func(a, b Game) int {
		forPacMan := cmp.Or(only(game.Won, a)-only(game.Won, b), a.Score-b.Score)
		if side == bots.Ghosts {
			forPacMan = -forPacMan
		}
		return cmp.Or(only(Faulted, b)-only(Faulted, a), forPacMan)
	}
	return slices.MinFunc(r.Results, order), slices.MaxFunc(r.Results, order)
}

// AllAlike reports whether several games were played out, and differ in nothing but their seeds.
func (r Report) AllAlike() bool {
	return r.Games > 1 && r.Faults == 0 && !slices.ContainsFunc(r.Results, func(g Game) bool {
		g.Seed = r.Results[0].Seed
		return g != r.Results[0]
	})
}
