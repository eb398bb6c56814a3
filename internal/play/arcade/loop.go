package arcade

import (
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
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

	// freezeTime is how long the game stands still when a ghost is eaten.
	freezeTime = 350 * time.Millisecond

	// After a pause, play resumes with a countdown from three. It is slower for someone who has only been watching.
	countBeats   = 3
	countBeat    = 300 * time.Millisecond
	takeOverBeat = 700 * time.Millisecond

	animationFrame = 100 * time.Millisecond
	// mostCatchUp caps the ticks taken at once after the terminal has held the program up.
	mostCatchUp = 2
)

// phase is what the loop is doing. When ready, counting or running ends, the next tick is played.
type phase uint8

const (
	ready    phase = iota // READY! is shown, before a maze or a new life.
	counting              // The count of three after a pause.
	running
	dying   // The animation of a lost life.
	cleared // The animation of a won maze.
	over
)

// loop runs a game on a clock, with its pauses and animations. The screen that
// embeds it decides who takes the steps: a player, a recording or the autopilot.
type loop struct {
	app         *ui.App
	campaign    *game.Campaign
	step        func() game.Outcome // Plays one tick of the campaign.
	onNextLevel func()              // If set, it is called when a level after the first gets READY.

	levelsBefore int // Added to the level's number where that is shown.
	silent       bool
	versusGhost  int // The ghost that a second player steers, counted from 1, or 0.

	rival    *race.Rival
	medals   variant.Medals
	assisted bool // A bot, a second player or a practice's settings have ruled out medals from the start.
	unranked bool // The panel says NOT RANKED, in place of the medal and the race.

	clock     clock
	pace      float64 // 1, or less in a slowed practice. Sounds play only while the clock runs at this speed.
	phase     phase
	due       time.Duration // When the next tick comes, or the phase ends.
	frameTime time.Duration // The clock's time in the frame that is shown.
	lastTick  time.Duration // The game time that the latest tick took.
	beatTime  time.Duration // The length of each beat of the count.

	death    *game.State // The state to show while Pac-Man dies. The campaign is already at the next life.
	motion   motion.Motion
	news     announcements
	display  render.Display
	steering steering
}

func newLoop(app *ui.App, campaign *game.Campaign, step func() game.Outcome) *loop {
	l := &loop{app: app, campaign: campaign, step: step, pace: 1}
	l.clock = clock{wall: app.Now, since: app.Now(), speed: 1}
	l.getReady()
	return l
}

func (l *loop) getReady() {
	wait := readyTime
	if l.campaign.Ticks == 0 {
		wait += readingTime(l.tick())
	}
	l.phase, l.due = ready, l.clock.now()+time.Duration(float64(wait)*l.pace)
	l.death = nil
	l.motion = motion.Motion{}
}

// setPace slows a game that has yet to start. READY still takes its usual real time.
func (l *loop) setPace(pace float64) {
	l.pace = pace
	l.clock.set(pace, false)
	l.getReady()
}

// readingTime is added to the READY of a new maze. A faster maze needs a longer look before play starts.
func readingTime(tick time.Duration) time.Duration {
	const leisurely = 200 * time.Millisecond
	return 18 * max(leisurely-tick, 0)
}

// pause stops the clock and the sounds.
func (l *loop) pause() {
	l.clock.pause(true)
	l.app.StopSounds()
}

// countIn ends a pause with a count of three, which leaves time to find the keys again.
func (l *loop) countIn(beat time.Duration) {
	l.beatTime = beat
	l.clock.pause(false)
	l.steering.forgiveNextPress()
	l.frameTime = l.clock.now()
	if l.phase == running {
		l.phase = counting
	}
	if l.phase == ready || l.phase == counting {
		l.due = max(l.due, l.frameTime+countBeats*beat)
	}
	l.soundCountdown(0)
}

// countLeft returns the beats that are left of the count-in, or 0.
func (l *loop) countLeft() int {
	if l.phase != counting || l.clock.paused {
		return 0
	}
	return min(int((l.due-l.frameTime+l.beatTime-1)/l.beatTime), countBeats)
}

// soundCountdown plays a beat if countLeft now differs from before, its earlier value.
func (l *loop) soundCountdown(before int) {
	if count := l.countLeft(); count != before && count > 0 {
		l.sound(sound.Count())
	}
}

func (l *loop) sound(cues []sound.Cue) {
	if !l.silent && l.clock.speed == l.pace {
		l.app.Play(cues...)
	}
}

// shown returns the state that is on the screen.
func (l *loop) shown() *game.State {
	if l.death != nil {
		return l.death
	}
	return l.campaign.State
}

func (l *loop) tick() time.Duration { return l.campaign.Tick() }

// advance catches up with the clock. Each tick is due a fixed time after the
// one before was due, not after it was taken, so errors don't add up.
func (l *loop) advance() {
	before := l.countLeft()
	l.frameTime = l.clock.now()
	l.soundCountdown(before)
	if l.frameTime-l.due > mostCatchUp*l.tick()+l.shortestFrame() {
		l.due = l.frameTime
	}
	for l.phase != over && l.due <= l.frameTime && !l.clock.paused {
		switch {
		case l.phase <= running:
			l.takeTick()
		case l.campaign.Over():
			l.phase = over
		default:
			next := l.campaign.Advance()
			l.getReady()
			if next && l.onNextLevel != nil {
				l.onNextLevel()
			}
		}
	}
}

func (l *loop) takeTick() {
	at := l.due
	movesBefore, scoreBefore := l.campaign.Moves, l.campaign.Score
	outcome := l.step()
	if !outcome.Stepped {
		l.phase = over // The recording or the cutscene has no more steps.
		return
	}
	l.death = outcome.Death
	l.lastTick = outcome.Took
	l.motion.Note(l.shown(), l.shown().Moves > movesBefore, outcome.Events, at, l.shown().Tick())
	if l.news.note(outcome.Events, at) && !l.silent {
		l.app.Bell()
	}
	if l.app.SoundOn() {
		l.sound(sound.OfStep(l.shown(), outcome.Events))
	}
	l.announceMedal(scoreBefore, at)
	if l.campaign.Blitz.Out == game.OutTicks {
		l.steering.clear()
	}
	// The last step slides to its end before an animation starts.
	l.phase, l.due = running, at+l.tick()
	switch l.shown().Status {
	case game.Playing:
		if slices.ContainsFunc(outcome.Events, func(e game.Event) bool { return e.Kind == game.GhostEaten }) {
			l.due += l.freeze()
		}
		return
	case game.Won:
		l.phase, l.due = cleared, l.due+clearedTime
	default:
		l.phase, l.due = dying, l.due+dyingTime
	}
	l.steering.clear()
}

// freeze returns how long eating a ghost stops the game. It is short in BLITZ, where dozens are eaten.
func (l *loop) freeze() time.Duration {
	if l.campaign.Timed() {
		return l.tick()
	}
	return freezeTime
}

// Wake returns when the picture next changes: at each of the positions between
// two cells that the view can show, or as often as a frame is allowed.
func (l *loop) Wake() time.Time {
	stride := l.tick() / time.Duration(l.display.Steps())
	switch {
	case l.phase == over:
		return time.Time{}
	case l.phase == ready:
		return l.clock.when(l.news.nextEnd(l.frameTime, l.due))
	case l.phase == counting:
		return l.clock.when(l.due - time.Duration(l.countLeft()-1)*l.beatTime)
	case l.phase != running:
		return l.clock.when(min(l.due, l.frameTime+max(min(stride, animationFrame), l.shortestFrame())))
	case stride < l.shortestFrame(): // Frames keep to a fixed grid, so that a late one delays no other.
		return l.clock.when(l.frameTime.Truncate(l.shortestFrame()) + l.shortestFrame())
	}
	return l.clock.when(l.due - max(l.due-l.frameTime-1, 0)/stride*stride)
}

// shortestFrame returns the least time between two frames, on the loop's clock.
func (l *loop) shortestFrame() time.Duration {
	return time.Duration(float64(l.display.FrameTime()) * l.clock.speed)
}

// clock is the loop's time. It stands still in a pause, and a replay can run it faster or slower.
type clock struct {
	wall    func() time.Time
	since   time.Time     // When it last started or changed speed.
	elapsed time.Duration // Its time at that moment.
	speed   float64
	paused  bool
}

func (c *clock) now() time.Duration {
	if c.paused {
		return c.elapsed
	}
	return c.elapsed + time.Duration(float64(c.wall().Sub(c.since))*c.speed)
}

func (c *clock) set(speed float64, paused bool) {
	c.elapsed, c.since = c.now(), c.wall()
	c.speed, c.paused = speed, paused
}

func (c *clock) pause(paused bool) { c.set(c.speed, paused) }

// when returns the wall time by which the clock will have reached t, or zero in a pause.
func (c *clock) when(t time.Duration) time.Time {
	if c.paused {
		return time.Time{}
	}
	wait := time.Duration(float64(t-c.elapsed) / c.speed)
	if time.Duration(float64(wait)*c.speed) < t-c.elapsed { // The division rounded down.
		wait++
	}
	return c.since.Add(wait)
}
