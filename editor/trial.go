package editor

import (
	"errors"
	"fmt"

	"pacmaze/editor/internal/verdict"
	"pacmaze/ghosts"
	"pacmaze/internal/play"
	"pacmaze/internal/solver"
	"pacmaze/internal/ui"
)

// playable checks the draft at once, since the verdict may not be in yet.
func (s *screen) playable() error {
	if report := s.level().Check(ghosts.Names()); !report.Playable() {
		return fmt.Errorf("it can't be played yet: %s", report.Problems[0].Message)
	}
	return nil
}

func (s *screen) testPlay(call) error {
	if err := s.playable(); err != nil {
		return err
	}
	s.show(play.TestPlay(s.app, s.level().Clone()))
	return nil
}

// show opens a game over the editor. The solver makes way, so that it runs smoothly.
func (s *screen) show(game ui.Screen) {
	s.backUp()
	s.judge.Stop()
	s.playing = true
	s.app.Push(game)
}

func (s *screen) resumeVerdict() {
	if s.judge.Verdict.Pending() {
		s.judge.Consider(s.level())
	}
}

func (s *screen) solve(call) error {
	if err := s.playable(); err != nil {
		return err
	}
	s.mode = awaiting{s}
	s.say("Looking for a solution…")
	s.verdictChanged()
	return nil
}

// awaiting is the mode in which :solve waits for the verdict.
type awaiting struct{ *screen }

func (a awaiting) handle(event ui.Event) {
	if ui.AnyKey(event) {
		a.rest()
		a.mode.handle(event)
	}
}

func (a awaiting) hints() []ui.Hint { return []ui.Hint{{Key: "Esc", Does: "stop waiting"}} }

func (s *screen) verdictChanged() {
	v := s.judge.Verdict
	if _, waiting := s.mode.(awaiting); !waiting || v.Pending() {
		return
	}
	s.rest()
	switch v.Status {
	case verdict.Solvable:
		s.notice = notice{}
		s.show(play.Watch(s.app, solver.Start(s.level().Clone()), v.Solution))
	case verdict.Unsolvable:
		s.complain(errors.New("there is no solution to show: the map can't be won"))
	default:
		s.complain(errors.New("there is no solution to show: the solver found none in its time, though there may be one"))
	}
}
