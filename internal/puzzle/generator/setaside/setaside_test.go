package setaside

import (
	"fmt"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// attempt is a game in play, with the cell of the box that was pushed last, if that still stands.
type attempt struct {
	*game.State
	held    levels.Cell
	holding bool
}

func (a attempt) step(d levels.Dir) (next attempt, setAside bool) {
	next = attempt{a.Clone(), a.held, a.holding}
	if next.Step(game.Move(d)); next.Pushes > a.Pushes {
		next.held = next.Player.Add(d)
		next.holding = next.Tile(next.held) == levels.Box
		setAside = a.holding && a.held != next.Player
	}
	return next, setAside
}

// needs plays every game move by move, with no shortcut, and returns the fewest set-asides or -1.
func needs(level *levels.Level) int {
	seen := map[string]bool{}
	now := []attempt{{State: game.New(level, game.Setup{})}}
	for count := 0; len(now) > 0; count++ {
		var later []attempt
		for ; len(now) > 0; now = now[1:] {
			a := now[0]
			if a.Status == game.Won {
				return count
			}
			key := a.AppendKey(nil)
			if a.holding {
				key = append(key, byte(a.held.X), byte(a.held.Y))
			}
			if a.Status != game.Playing || seen[string(key)] {
				continue
			}
			seen[string(key)] = true
			for _, d := range levels.Dirs() {
				if next, setAside := a.step(d); setAside {
					later = append(later, next)
				} else {
					now = append(now, next)
				}
			}
		}
		now = later
	}
	return -1
}

const room = "#########/#     ###/#     h*#/#     ###/#     ho#/#########"

func TestFewestAgreesWithPlayingEveryGame(t *testing.T) {
	found := map[int]int{}
	for seed := range uint64(80) {
		level, chance := leveltest.Parse(t, room, "mode: puzzle"), dice.New(seed, "")
		floor := dice.Shuffled(chance, level.Find(levels.Floor))
		extra := dice.Pick(chance, []levels.Tile{levels.Wall, levels.Crystal, levels.Hole, levels.Door(levels.Up + levels.Dir(chance.IntN(4)))})
		for i, tile := range []levels.Tile{levels.Player, levels.Box, levels.Box, levels.Wall, levels.Wall, extra} {
			level.SetTile(floor[i], tile)
		}
		answer, want := Fewest(pushing.FromLevel(level), pushing.Far), needs(level)
		played, setAsides := attempt{State: game.New(level, game.Setup{})}, 0
		for _, move := range answer.Solution {
			var setAside bool
			if played, setAside = played.step(move.Dir()); setAside {
				setAsides++
			}
		}
		if won := played.Status == game.Won; won != (want >= 0) || won && (answer.SetAsides != want || setAsides != want) {
			t.Fatalf("%+v has %d set-asides, want %d\n%s", answer, setAsides, want, level.Encode(levels.Pac))
		}
		found[min(want, 1)]++
	}
	if len(found) < 3 {
		t.Errorf("the boards are not lost, plain and tangled in turn: %v", found)
	}
}

func TestScrambleFindsAStartThatNeedsWhatItSays(t *testing.T) {
	level := leveltest.Parse(t, "###########/###  ######/#     hhho#/#p    #####/#   #######/###########", "mode: puzzle")
	start := Scramble(pushing.FromLevel(level), 9, pushing.Far)
	level.SetTile(levels.Cell{X: 1, Y: 3}, levels.Floor)
	level.SetTile(level.Size().Cell(int(start.Player)), levels.Player)
	for _, box := range start.Boxes {
		level.SetTile(level.Size().Cell(int(box)), levels.Box)
	}
	if got := fmt.Sprint(len(start.Boxes), " boxes need ", needs(level)); start.SetAsides < 1 || got != fmt.Sprint("3 boxes need ", start.SetAsides) {
		t.Errorf("%+v: %s", start, got)
	}
}
