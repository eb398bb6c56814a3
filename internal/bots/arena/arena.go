// Package arena plays seeded games with no terminal, between bots and the built-in steering.
package arena

import (
	"cmp"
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
const Faulted game.Result = "fault"

// Match is a series of games. Each depends on its seed alone, whichever worker plays it.
type Match struct {
	Source func(seed uint64) variant.Source
	// Bots has at most one for each role. The autopilot and the level's brains play the rest.
	Bots      []bots.Spec
	FirstSeed uint64
	Games     int
	Workers   int // Each has its own process of each bot.
	StepTime  time.Duration
	MaxTicks  int
	// Finished is told of each game, by one worker at a time. An error ends the match.
	Finished func(Game, replay.Recording) error
}

// Game is how one game ended. Scripts rely on the JSON names.
type Game struct {
	Seed   uint64      `json:"seed"`
	Result game.Result `json:"result"`
	Score  int         `json:"score"`
	Level  int         `json:"level"`
	Ticks  int         `json:"ticks"`
	Fault  string      `json:"fault,omitempty"`
	Cause  string      `json:"-"` // The fault, less when it came.
}

// Play returns the games in the order of their seeds.
func (m Match) Play() ([]Game, error) {
	games := make([]Game, m.Games)
	var (
		entrants []*entrant
		taken    atomic.Int64
		workers  sync.WaitGroup
		mutex    sync.Mutex
		failure  error
	)
	for _, spec := range m.Bots {
		spec.StepTime = m.StepTime
		entrants = append(entrants, &entrant{Spec: spec})
	}
	playNext := func(w *worker) (goOn bool) {
		i := int(taken.Add(1)) - 1
		if i >= m.Games {
			return false
		}
		played, recording, err := w.play(m.FirstSeed + uint64(i))
		mutex.Lock()
		defer mutex.Unlock()
		if games[i], failure = played, cmp.Or(failure, err); failure == nil {
			failure = m.Finished(played, recording)
		}
		return failure == nil
	}
	for n := range min(m.Workers, m.Games) {
		w := &worker{Match: m, entrants: entrants, running: make([]*bots.Bot, len(entrants))}
		// The first game is played alone, so that a broken bot says so once, and not on every core.
		if n == 0 && !playNext(w) {
			w.dismiss()
			break
		}
		workers.Go(func() {
			defer w.dismiss()
			for playNext(w) {
			}
		})
	}
	workers.Wait()
	return games, failure
}

type worker struct {
	Match
	entrants []*entrant
	running  []*bots.Bot // In the same order. One that faulted is nil.
}

func (w *worker) summon() (err error) {
	for i, e := range w.entrants {
		if w.running[i] == nil && !e.isHopeless() && err == nil {
			w.running[i], err = e.start()
		}
	}
	return err
}

func (w *worker) dismiss() {
	for _, b := range w.running {
		if b != nil {
			b.Close()
		}
	}
}

func (w *worker) play(seed uint64) (Game, replay.Recording, error) {
	if err := w.summon(); err != nil {
		return Game{}, replay.Recording{}, err
	}
	cast := replay.Players{PacMan: replay.Autopilot}
	for _, spec := range w.Bots {
		spec.Role.Join(&cast)
	}
	recorder, played := cast.Start(w.Source(seed), seed), Game{Seed: seed}
	pilot := autopilot.For(recorder.State)
	for ; !recorder.Over() && played.Ticks < w.MaxTicks; played.Ticks++ {
		recorder.Advance()
		controllers, fault := w.ask(recorder.State, pilot)
		if fault != nil {
			played.Fault, played.Cause = fault.String(), string(fault.Role)+" "+fault.Did
			break
		}
		recorder.Play(recorder.Ask(controllers...))
	}
	played.Result, played.Score, played.Level = recorder.Result, recorder.Score, recorder.Number()
	if played.Fault != "" {
		played.Result = Faulted
	} else if !recorder.Over() {
		played.Result = game.Playing // Even if the last tick cleared a level.
	}
	for _, b := range w.running {
		if b != nil {
			b.End(played.Result, played.Score)
		}
	}
	return played, recorder.Recording(), nil
}

// ask returns who steers the next step: the bots' answers, and the pilot unless a bot is Pac-Man.
func (w *worker) ask(s *game.State, pilot game.Controller) ([]game.Controller, *bots.Fault) {
	controllers := []game.Controller{pilot}
	for i, b := range w.running {
		answer, fault := w.entrants[i].ask(b, s)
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
