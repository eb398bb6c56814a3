// Package play holds the screens on which a game is played or watched: the
// arcade, the puzzles, replays and the attract mode.
package play

import (
	"fmt"
	"time"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const (
	readyTime   = 1500 * time.Millisecond
	dyingTime   = 1200 * time.Millisecond
	clearedTime = 1400 * time.Millisecond

	animationFrame = 100 * time.Millisecond
	// mostCatchUp caps the ticks taken at once after the terminal has held the program up.
	mostCatchUp = 2
)

type phase uint8

const (
	ready phase = iota
	running
	dying
	cleared
	over
)

// stage runs a game on a clock, with its pauses and animations. Who takes the
// steps is up to the screen: a player, a recording or the autopilot.
type stage struct {
	app      *ui.App
	campaign *game.Campaign
	step     func() game.Outcome // Plays one tick of the campaign.

	levelsBefore int // Added to the level's number where that is shown.

	clock    clock
	phase    phase
	due      time.Duration // When the next tick comes, or the phase ends.
	frame    time.Duration // When the picture was last brought up to date.
	death    *game.State   // The scene to show while dying.
	motion   motion
	news     news
	display  board.Display
	steering steering
}

func newStage(app *ui.App, campaign *game.Campaign, step func() game.Outcome) *stage {
	s := &stage{app: app, campaign: campaign, step: step, clock: newClock(app.Now)}
	s.getReady()
	return s
}

func (s *stage) getReady() {
	s.phase, s.due, s.death, s.motion = ready, s.clock.now()+readyTime, nil, motion{}
}

// shown returns the state that is on the screen.
func (s *stage) shown() *game.State {
	if s.death != nil {
		return s.death
	}
	return s.campaign.State
}

func (s *stage) tick() time.Duration { return s.campaign.Level().Tick() }

// advance catches up with the clock. Each tick is due a fixed time after the
// one before was due, not after it was taken, so errors don't add up.
func (s *stage) advance() {
	s.frame = s.clock.now()
	if s.frame-s.due > mostCatchUp*s.tick()+s.shortestFrame() {
		s.due = s.frame
	}
	for s.phase != over && s.due <= s.frame && !s.clock.paused {
		switch {
		case s.phase == ready || s.phase == running:
			s.takeTick()
		case s.campaign.Over():
			s.phase = over
		default:
			s.campaign.Advance()
			s.getReady()
		}
	}
}

func (s *stage) takeTick() {
	at, movesBefore := s.due, s.campaign.Moves
	outcome := s.step()
	if !outcome.Stepped {
		s.phase = over // Only a recording runs out.
		return
	}
	s.death = outcome.Death
	s.motion.note(s.shown(), s.shown().Moves > movesBefore, outcome.Events, at)
	if s.news.note(outcome.Events, at) {
		s.app.Bell()
	}
	// The last step slides to its end before an animation starts.
	s.phase, s.due = running, at+s.tick()
	switch s.shown().Result {
	case game.Playing:
		return
	case game.Won:
		s.phase, s.due = cleared, s.due+clearedTime
	default:
		s.phase, s.due = dying, s.due+dyingTime
	}
	s.steering.clear()
}

// wake returns when the picture next changes: at each of the positions between
// two cells that the view can show, or as often as a frame is allowed.
func (s *stage) wake() time.Time {
	stride := s.tick() / time.Duration(s.display.Steps())
	switch {
	case s.phase == over:
		return time.Time{}
	case s.phase == ready:
		return s.clock.when(s.due)
	case s.phase != running:
		return s.clock.when(min(s.due, s.frame+max(min(stride, animationFrame), s.shortestFrame())))
	case stride < s.shortestFrame():
		return s.clock.when(s.frame.Truncate(s.shortestFrame()) + s.shortestFrame()) // So a late frame delays no other.
	}
	return s.clock.when(s.due - max(s.due-s.frame-1, 0)/stride*stride)
}

// shortestFrame is in game time.
func (s *stage) shortestFrame() time.Duration {
	return time.Duration(float64(s.display.FrameTime()) * s.clock.speed)
}

// progress returns how much of an animation that ends the phase has played, from 0 to 1.
func (s *stage) progress(length time.Duration) float64 {
	if s.phase == over {
		return 1
	}
	return max(1-float64(s.due-s.frame)/float64(length), 0)
}

func (s *stage) scene() board.Scene {
	state, calm := s.shown(), s.app.Options.ReducedFlashing
	scene := board.OfState(state)
	s.motion.apply(&scene, state, s.frame)
	scene.Popups = s.news.popups(s.frame)
	if facing := s.steering.facing(); facing != levels.None && s.death == nil {
		scene.Player.Facing = facing
	}
	// Blinking keeps to the ticks, so that it needs no frames of its own.
	beat := func(period time.Duration) bool { return state.Ticks/max(int(period/s.tick()), 1)%2 == 1 }
	scene.DimPower = !calm && beat(600*time.Millisecond)
	for i, ghost := range scene.Ghosts {
		if ghost.Mood == board.Recovering && !calm && beat(200*time.Millisecond) {
			scene.Ghosts[i].Mood = board.Edible
		}
	}
	if progress := s.progress(clearedTime); state.Result == game.Won && progress > 0 {
		scene.Ghosts, scene.Marks = nil, nil
		scene.FlashWalls = progress < 1 && (calm || int(progress*7)%2 == 0)
	}
	if progress := s.progress(dyingTime); state.Result != game.Won && state.Result != game.Playing && progress > 0 {
		scene.Ghosts, scene.Marks, scene.Player.Dying = nil, nil, progress
	}
	return scene
}

// draw shows the board, and returns the room beside it for a panel.
func (s *stage) draw(c *ui.Canvas) ui.Rect {
	state := s.shown()
	caption, kept := arcadeCaption(c, state.Level())
	panel := layOut(c, &s.display, state.Level(), s.app.View(), kept)
	s.display.Draw(c, s.scene())
	if caption.H > 0 && (kept > 0 || s.phase == ready || s.clock.paused) {
		c.Fill(caption, ' ', ui.Style{})
		c.CenteredParagraph(caption, state.Level().Caption, ui.Style{})
	}
	if s.phase == ready && !s.clock.paused {
		row := s.display.Row(levels.Cell{Y: state.Player.Y - 2})
		if state.Player.Y < 2 {
			row = s.display.Row(levels.Cell{Y: state.Player.Y + 2})
		}
		c.Centered(ui.Rect{X: s.display.Area.X - 4, W: s.display.Area.W + 7}, row, " READY! ", ui.Strong(ui.Yellow))
	}
	if s.phase == cleared && s.progress(clearedTime) > 0 {
		banner(c, s.display.Area, ui.Green, fmt.Sprintf("LEVEL %d CLEAR", s.levelsBefore+state.Number()))
	}
	return panel
}
