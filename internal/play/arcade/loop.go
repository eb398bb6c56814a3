package arcade

import (
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/record/race"
	"pacmaze/internal/render"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
)

const (
	readyTime   = 1500 * time.Millisecond
	dyingTime   = 1200 * time.Millisecond
	clearedTime = 1400 * time.Millisecond

	// freezeTime is how long all stands still when a ghost is eaten.
	freezeTime = 350 * time.Millisecond
	// After a pause the game is counted in.
	countBeats, countBeat = 3, 300 * time.Millisecond

	animationFrame = 100 * time.Millisecond
	// mostCatchUp caps the ticks taken at once after the terminal has held the program up.
	mostCatchUp = 2
)

type phase uint8

const (
	ready phase = iota
	counting
	running
	dying
	cleared
	over
)

// loop runs a game on a clock, with its pauses and animations. Who takes the
// steps is up to the screen: a player, a recording or the autopilot.
type loop struct {
	app      *ui.App
	campaign *game.Campaign
	step     func() game.Outcome // Plays one tick of the campaign.

	levelsBefore int // Added to the level's number where that is shown.
	silent       bool
	versusGhost  int    // The ghost that is a second player's, counted from 1.
	onNextLevel  func() // If set, it is called as a level after the first gets READY.

	rival     *race.Rival
	contested bool // It has a rival, or will have.
	unranked  bool // It could have ranked, and no longer can.

	clock     clock
	pace      float64 // The clock's usual speed, at which there is sound.
	phase     phase
	due       time.Duration // When the next tick comes, or the phase ends.
	frameTime time.Duration // When the picture was last brought up to date.
	death     *game.State   // The scene to show while dying.
	motion    motion.Motion
	news      announcements
	display   render.Display
	steering  steering
}

func newLoop(app *ui.App, campaign *game.Campaign, step func() game.Outcome) *loop {
	s := &loop{app: app, campaign: campaign, step: step, clock: newClock(app.Now), pace: 1}
	s.getReady()
	return s
}

func (s *loop) getReady() {
	wait := readyTime
	if s.campaign.Ticks == 0 {
		wait += readingTime(s.tick())
	}
	s.phase, s.due, s.death, s.motion = ready, s.clock.now()+time.Duration(float64(wait)*s.pace), nil, motion.Motion{}
}

// setPace slows a game that has yet to start. READY takes as long as ever.
func (s *loop) setPace(pace float64) {
	s.pace = pace
	s.clock.set(pace, false)
	s.getReady()
}

// readingTime is added to the READY of a new maze. The faster it is, the more must be known beforehand.
func readingTime(tick time.Duration) time.Duration {
	const leisurely = 200 * time.Millisecond
	return 18 * max(leisurely-tick, 0)
}

// pause also ends the sounds.
func (s *loop) pause() {
	s.clock.pause(true)
	s.app.Hush()
}

// countIn ends a pause, and leaves time to find the keys again.
func (s *loop) countIn() {
	s.clock.pause(false)
	s.steering.forgiveNextPress()
	s.frameTime = s.clock.now()
	if s.phase == running {
		s.phase = counting
	}
	if s.phase == ready || s.phase == counting {
		s.due = max(s.due, s.frameTime+countBeats*countBeat)
	}
	s.beat(0)
}

// countLeft returns the beats that are left of the count-in, or 0.
func (s *loop) countLeft() int {
	if s.phase != counting || s.clock.paused {
		return 0
	}
	return min(int((s.due-s.frameTime+countBeat-1)/countBeat), countBeats)
}

func (s *loop) beat(before int) {
	if count := s.countLeft(); count != before && count > 0 {
		s.sound(sound.Count())
	}
}

func (s *loop) sound(cues []sound.Cue) {
	if !s.silent && s.clock.speed == s.pace {
		s.app.Play(cues...)
	}
}

// shown returns the state that is on the screen.
func (s *loop) shown() *game.State {
	if s.death != nil {
		return s.death
	}
	return s.campaign.State
}

func (s *loop) tick() time.Duration { return s.campaign.Tick() }

// advance catches up with the clock. Each tick is due a fixed time after the
// one before was due, not after it was taken, so errors don't add up.
func (s *loop) advance() {
	before := s.countLeft()
	s.frameTime = s.clock.now()
	s.beat(before)
	if s.frameTime-s.due > mostCatchUp*s.tick()+s.shortestFrame() {
		s.due = s.frameTime
	}
	for s.phase != over && s.due <= s.frameTime && !s.clock.paused {
		switch {
		case s.phase <= running:
			s.takeTick()
		case s.campaign.Over():
			s.phase = over
		default:
			next := s.campaign.Advance()
			s.getReady()
			if next && s.onNextLevel != nil {
				s.onNextLevel()
			}
		}
	}
}

func (s *loop) takeTick() {
	at, movesBefore := s.due, s.campaign.Moves
	outcome := s.step()
	if !outcome.Stepped {
		s.phase = over // Only a recording runs out.
		return
	}
	s.death = outcome.Death
	s.motion.Note(s.shown(), s.shown().Moves > movesBefore, outcome.Events, at)
	if s.news.note(outcome.Events, at) && !s.silent {
		s.app.Bell()
	}
	if s.app.SoundOn() {
		s.sound(sound.OfStep(s.shown(), outcome.Events))
	}
	if s.campaign.Blitz.Out == game.OutTicks {
		s.steering.clear()
	}
	// The last step slides to its end before an animation starts.
	s.phase, s.due = running, at+s.tick()
	switch s.shown().Result {
	case game.Playing:
		if slices.ContainsFunc(outcome.Events, func(e game.Event) bool { return e.Kind == game.GhostEaten }) {
			s.due += s.freeze()
		}
		return
	case game.Won:
		s.phase, s.due = cleared, s.due+clearedTime
	default:
		s.phase, s.due = dying, s.due+dyingTime
	}
	s.steering.clear()
}

// freeze is short in BLITZ, where dozens of ghosts are eaten and pace is all.
func (s *loop) freeze() time.Duration {
	if s.campaign.Timed() {
		return s.tick()
	}
	return freezeTime
}

// nextFrame returns when the picture next changes: at each of the positions between
// two cells that the view can show, or as often as a frame is allowed.
func (s *loop) nextFrame() time.Time {
	stride := s.tick() / time.Duration(s.display.Steps())
	switch {
	case s.phase == over:
		return time.Time{}
	case s.phase == ready && s.frameTime < s.news.until:
		return s.clock.when(min(s.due, s.news.until))
	case s.phase == ready:
		return s.clock.when(s.due)
	case s.phase == counting:
		return s.clock.when(s.due - time.Duration(s.countLeft()-1)*countBeat)
	case s.phase != running:
		return s.clock.when(min(s.due, s.frameTime+max(min(stride, animationFrame), s.shortestFrame())))
	case stride < s.shortestFrame():
		return s.clock.when(s.frameTime.Truncate(s.shortestFrame()) + s.shortestFrame()) // So a late frame delays no other.
	}
	return s.clock.when(s.due - max(s.due-s.frameTime-1, 0)/stride*stride)
}

// shortestFrame is in game time.
func (s *loop) shortestFrame() time.Duration {
	return time.Duration(float64(s.display.FrameTime()) * s.clock.speed)
}

// clock is game time: it stands still in a pause, and a replay can run it faster or slower.
type clock struct {
	wall    func() time.Time
	since   time.Time     // When it last started or changed speed.
	elapsed time.Duration // Until then.
	speed   float64
	paused  bool
}

func newClock(wall func() time.Time) clock { return clock{wall: wall, since: wall(), speed: 1} }

func (c *clock) now() time.Duration {
	if c.paused {
		return c.elapsed
	}
	return c.elapsed + time.Duration(float64(c.wall().Sub(c.since))*c.speed)
}

func (c *clock) set(speed float64, paused bool) {
	c.elapsed, c.since, c.speed, c.paused = c.now(), c.wall(), speed, paused
}

func (c *clock) pause(paused bool) { c.set(c.speed, paused) }

// when returns the wall time by which game time will have reached t, or zero in a pause.
func (c *clock) when(t time.Duration) time.Time {
	if c.paused {
		return time.Time{}
	}
	wait := time.Duration(float64(t-c.elapsed) / c.speed)
	if time.Duration(float64(wait)*c.speed) < t-c.elapsed { // Rounded down.
		wait++
	}
	return c.since.Add(wait)
}
