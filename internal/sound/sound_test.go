package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// render returns all that a mixer plays of some cues, from -1 to 1, without the silence at the end.
func render(t *testing.T, volume int, cues ...Cue) []float64 {
	t.Helper()
	var mixer Mixer
	mixer.Play(volume, cues...)
	data, err := io.ReadAll(&mixer)
	if err != nil || !mixer.Idle() {
		t.Fatalf("the mixer didn't end: %v", err)
	}
	var samples []float64
	for pair := range slices.Chunk(data[:max(len(data)-2*linger, 0)], 2) {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(pair)))/math.MaxInt16)
	}
	return samples
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

// pitch is the mean, in hertz, by the rising crossings of zero.
func pitch(samples []float64) float64 {
	crossings := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			crossings++
		}
	}
	return float64(crossings) * sampleRate / float64(len(samples))
}

func TestANoteHasItsPitchLengthAndVolume(t *testing.T) {
	a := effectOf(flute, tune(1000*ms, 9)...)
	loud := render(t, LoudestVolume, a...)
	if got := pitch(loud); math.Abs(got-440) > 2 || math.Abs(float64(len(loud))/sampleRate-1) > 0.01 {
		t.Errorf("%d samples at %.1f Hz", len(loud), got)
	}
	if ratio := peak(render(t, LoudestVolume/2, a...)) / peak(loud); math.Abs(ratio-0.25) > 0.01 {
		t.Errorf("half the volume has %.2f of the amplitude", ratio)
	}
}

func TestEveryEventIsHeardWithoutAClickAndPuzzlesAreQuieter(t *testing.T) {
	arcade, puzzle := game.New(leveltest.Parse(t, "ps"), game.Setup{}), game.New(leveltest.Parse(t, "ps", "mode: puzzle"), game.Setup{})
	for _, event := range []game.Event{
		{Kind: game.Collected, Tile: levels.Pellet}, {Kind: game.Collected, Tile: levels.PowerPellet}, {Kind: game.Collected, Tile: levels.Fruit},
		{Kind: game.GhostEaten, Points: 1600}, {Kind: game.Pushed}, {Kind: game.HoleFilled}, {Kind: game.ExitsOpened},
		{Kind: game.PlayerCaught}, {Kind: game.PlayerFell}, {Kind: game.LevelWon},
	} {
		loud, soft := render(t, LoudestVolume, ofArcadeEvent(arcade, event)...), render(t, LoudestVolume, OfStep(puzzle, []game.Event{event})...)
		if peak(soft) < 0.05 || peak(loud) <= peak(soft) {
			t.Errorf("%+v: peaks of %.2f and %.2f", event, peak(loud), peak(soft))
		}
		if edge := max(math.Abs(loud[0]), math.Abs(loud[len(loud)-1])); edge > 0.01 {
			t.Errorf("%+v starts or ends at %.2f", event, edge)
		}
	}
}

func TestAllVoicesAtOnceDoNotWrapAround(t *testing.T) {
	s := game.New(leveltest.Parse(t, "ps"), game.Setup{})
	all := OfStep(s, []game.Event{{Kind: game.Collected, Tile: levels.Pellet}, {Kind: game.GhostEaten, Points: 200}})
	samples := render(t, LoudestVolume, append(all, Jingle()...)...)
	for i := 1; i < len(samples); i++ {
		if math.Abs(samples[i]-samples[i-1]) > 0.5 {
			t.Fatalf("a jump at sample %d", i)
		}
	}
}

func TestTheSirenRisesAsThePelletsRunOut(t *testing.T) {
	s := game.New(leveltest.Parse(t, "psssssS s#", "tick_ms: 640"), game.Setup{})
	before := 0.0
	for range 5 {
		s.Step(game.Move(levels.Right))
		now := pitch(render(t, LoudestVolume, siren(s)))
		if now < before+20 {
			t.Errorf("with %d pellets left it went from %.0f to %.0f Hz", s.Pellets, before, now)
		}
		before = now
	}
	if s.Step(game.Move(levels.Right)); pitch(render(t, LoudestVolume, siren(s))) > before/2 {
		t.Error("power sounds like the siren")
	}
}
