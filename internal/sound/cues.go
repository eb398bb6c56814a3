package sound

import (
	"math"
	"time"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

const ms = time.Millisecond

// rest stands for a pause among the semitones of a tune.
const rest = math.MinInt

// tune returns notes of one length. Their pitches are in semitones from middle C.
func tune(length time.Duration, semitones ...int) []note {
	notes := make([]note, len(semitones))
	for i, semitone := range semitones {
		notes[i].length = length
		if semitone != rest {
			notes[i].from = 261.63 * math.Exp2(float64(semitone)/12)
			notes[i].to = notes[i].from
		}
	}
	return notes
}

func effectOf(timbre timbre, notes ...note) []Cue {
	return []Cue{{channel: effect, timbre: timbre, gain: 0.26, notes: notes}}
}

// quiet returns a soft effect, for puzzles, where people are thinking.
func quiet(notes ...note) []Cue {
	return []Cue{{channel: effect, timbre: flute, gain: 0.12, notes: notes}}
}

func song(high, low []note) []Cue {
	return []Cue{{channel: melody, timbre: reed, gain: 0.22, notes: high}, {channel: bass, timbre: brass, gain: 0.2, notes: low}}
}

// Jingle opens a game, and lasts as long as the shortest READY.
func Jingle() []Cue {
	return song(
		tune(90*ms, 9, rest, 12, 14, 16, rest, 14, 16, 19, 16, 14, 12, 14, rest, 21, 21),
		tune(180*ms, -15, -3, -12, 0, -10, 2, -8, -3))
}

// Interlude goes with an intermission.
func Interlude() []Cue {
	return song(
		tune(120*ms, 7, 11, 14, 11, 16, rest, 14, rest, 12, 9, 6, 9, 14, rest, rest, rest, 7, 11, 14, 19, 18, 14, 16, 18, 19, rest, 7),
		tune(240*ms, -17, -10, -12, -10, -15, -10, -10, -6, -17, -13, -12, -10, -5, -17))
}

// Chime lets the player hear the volume.
func Chime() []Cue { return effectOf(reed, tune(70*ms, 12, 19)...) }

// Count is one beat of the countdown before play resumes.
func Count() []Cue { return effectOf(flute, tune(60*ms, 14)...) }

// Fanfare celebrates a medal, from 1 for bronze to 3 for gold. A better medal's is higher.
func Fanfare(medal int) []Cue {
	k := 5 + 2*medal
	return song(
		tune(70*ms, k, rest, k, rest, k, k+5, k+5, k+9, k+9, k+12, k+12, k+12),
		tune(280*ms, k-24, k-19, k-12))
}

// OfStep returns the sounds of a step, given the game as it stood at its end.
func OfStep(s *game.State, events []game.Event) []Cue {
	var cues []Cue
	of := ofPuzzleEvent
	if s.Level().Mode == levels.Arcade {
		cues = append(ofClock(s), siren(s))
		of = ofArcadeEvent
	}
	for _, event := range events {
		cues = append(cues, of(s, event)...)
	}
	return cues
}

// siren returns the background wail for one step. It lasts a little over a tick, so it sounds unbroken while the
// game runs, and stops when the game does.
func siren(s *game.State) Cue {
	cue := Cue{channel: drone, timbre: flute, gain: 0.1, sustained: true}
	if s.Status != game.Playing || s.Blitz.Out > 0 {
		return cue
	}
	low, swing, period := 240+300*urgency(s), 0.35, 640*ms
	if s.Power > 0 || s.Cheating {
		cue.timbre = brass
		low, swing, period = 130+15*float64(min(s.Blitz.Chain, 10)), 0.7, 160*ms
	}
	pitch := func(t time.Duration) float64 {
		return low * (1 + swing*math.Abs(2*float64(t%period)/float64(period)-1))
	}
	const slice = 20 * ms
	tick := s.Tick()
	start := time.Duration(s.Ticks) * tick
	if s.Timed() {
		start = game.BlitzTime - s.Blitz.TimeLeft - tick + period
	}
	for t := start; t < start+tick+3*slice; t += slice {
		cue.notes = append(cue.notes, note{pitch(t), pitch(t + slice), slice})
	}
	return cue
}

func ofArcadeEvent(s *game.State, event game.Event) []Cue {
	switch event.Kind {
	case game.Collected:
		return ofPrize(s, event.Tile)
	case game.GhostEaten:
		lift := 1 + math.Log2(float64(event.Points)/200)/4 // Higher for each ghost eaten on one power pellet.
		return effectOf(reed, note{160 * lift, 700 * lift, 140 * ms}, note{350 * lift, 1100 * lift, 200 * ms})
	case game.ExtraLife:
		return song(tune(80*ms, 19, 24, 28, 24, 28, 31, rest, 31), nil)
	case game.FruitAppeared, game.ExitsOpened:
		return effectOf(flute, tune(60*ms, 24, rest, 28)...)
	case game.Pushed, game.HoleFilled, game.TurnMissed:
		return effectOf(brass, note{150, 70, 90 * ms})
	case game.PlayerCaught, game.PlayerFell, game.PlayerGaveUp:
		lament := append(tune(s.Tick(), rest), tune(130*ms, 15, 11, 13, 8, 10, 4)...)
		return song(append(lament, note{300, 60, 400 * ms}), nil)
	case game.GearShifted:
		return ofGear(s.Blitz.Gear())
	case game.LevelWon, game.TimeUp:
		return song(tune(100*ms, 12, 16, 19, 17, 21, 24, 23, 26, 24, rest, 24), tune(300*ms, -12, -7, -5, 0))
	}
	return nil
}

func ofPrize(s *game.State, tile levels.Tile) []Cue {
	switch tile {
	case levels.Pellet:
		lift := 1 + float64(s.Blitz.Gear()-1)/8
		bite := note{520 * lift, 220 * lift, 80 * ms}
		if s.Pellets%2 == 0 {
			bite.from, bite.to = bite.to, bite.from
		}
		return []Cue{{channel: chomp, timbre: reed, gain: 0.2, notes: []note{bite}}}
	case levels.PowerPellet:
		return effectOf(brass, note{110, 440, 120 * ms}, note{220, 660, 160 * ms})
	}
	return effectOf(reed, tune(55*ms, 16, 12, 19, 24)...)
}

func ofPuzzleEvent(_ *game.State, event game.Event) []Cue {
	switch event.Kind {
	case game.Collected, game.GhostEaten:
		return quiet(tune(70*ms, 19, 26)...)
	case game.Pushed:
		return quiet(note{190, 150, 60 * ms})
	case game.HoleFilled:
		return quiet(note{260, 110, 160 * ms})
	case game.ExitsOpened:
		return quiet(tune(80*ms, 19, 23, 26)...)
	case game.LevelWon:
		return quiet(tune(110*ms, 12, 16, 19, 24, rest, 24)...)
	case game.PlayerCaught, game.PlayerFell:
		return quiet(note{330, 120, 350 * ms})
	}
	return nil
}

// urgency is how far the siren has risen, from 0 to 1: with the pellets eaten, or in BLITZ with the heat.
func urgency(s *game.State) float64 {
	if s.Timed() {
		return float64(s.Blitz.Heat) / game.MostHeat
	}
	return s.PelletsEaten()
}

// ofClock marks each minute that has gone, and counts the last seconds down on a rising scale.
func ofClock(s *game.State) []Cue {
	left := s.Blitz.TimeLeft
	passed := func(unit time.Duration) bool { return (left-1)/unit != (left+s.Tick()-1)/unit }
	switch {
	case !s.Timed() || left == 0:
	case left <= game.Countdown && passed(time.Second):
		return song(tune(90*ms, 29-int(left/time.Second)), nil)
	case passed(time.Minute):
		return song(tune(140*ms, 24, 19), tune(280*ms, -12))
	}
	return nil
}

// ofGear is a run up the scale, which starts higher in each gear.
func ofGear(gear int) []Cue {
	root := 5 + 2*gear
	return song(tune(50*ms, root, root+4, root+7, root+12, root+12), tune(250*ms, root-24))
}
