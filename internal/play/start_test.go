package play

import (
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/home"
)

func TestABuiltInMazeAloneGoesByItsNumberAndScoresAsAFirst(t *testing.T) {
	d, player := newPlayer(t, home.Home(t.TempDir()))
	a, _ := Level(player, game.NormalGame().Level(4), 0).(*arcade)
	d.Push(a)
	if d.Expect("LEVEL 4"); a.recorder.Number() != 1 {
		t.Errorf("it scores as level %d", a.recorder.Number())
	}
}

func TestACheatedGameDoesNotRaiseHigh(t *testing.T) {
	for keys, want := range map[string]string{"d": "HIGH  20", "rspnkqd": "HIGH  0"} {
		tb := sit(t, "#pss #s#")
		tb.Type(keys)
		tb.Wait(time.Second)
		tb.Expect("SCORE 20", want)
	}
}
