package generator_test

import (
	"slices"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// hastyPlayerWins reports whether a player who never thinks ahead wins a level. He walks to the nearest crystal or
// open exit. When he can reach none, he pushes into a hole the box that needs the fewest pushes, and touches no other
// box.
func hastyPlayerWins(level *levels.Level) bool {
	state := game.New(level, game.Setup{})
	for state.Status == game.Playing {
		way := walkToGoal(state)
		if way == nil {
			way = easiestHole(state)
		}
		if way == nil {
			return false
		}
		for _, d := range way {
			state.Step(game.Move(d))
		}
	}
	return state.Status == game.Won
}

// position is where the player and the one box that he moves are.
type position struct{ player, box levels.Cell }

// arrivals remembers how each position was first come to.
type arrivals map[position]arrival

type arrival struct {
	from position
	by   levels.Dir
}

// enqueue appends a position to a queue, unless it has been come to before.
func (a arrivals) enqueue(queue []position, s position, how arrival) []position {
	if _, known := a[s]; known {
		return queue
	}
	a[s] = how
	return append(queue, s)
}

func (a arrivals) wayTo(s position) []levels.Dir {
	var way []levels.Dir
	for ; a[s].by != levels.None; s = a[s].from {
		way = append(way, a[s].by)
	}
	slices.Reverse(way)
	return way
}

func walkToGoal(state *game.State) []levels.Dir {
	queue := []position{{player: state.Player}}
	seen := arrivals{queue[0]: {}}
	for i := 0; i < len(queue); i++ {
		if tile := state.Tile(queue[i].player); tile == levels.Crystal || tile == levels.OpenExit {
			return seen.wayTo(queue[i])
		}
		for _, d := range levels.Dirs() {
			if to := queue[i].player.Add(d); state.Tile(to).Admits(d) {
				queue = seen.enqueue(queue, position{player: to}, arrival{queue[i], d})
			}
		}
	}
	return nil
}

func easiestHole(state *game.State) []levels.Dir {
	var easiest []levels.Dir
	fewest := state.Level().Size().Area()
	for _, box := range state.Boxes() {
		if way, pushes := pushIntoHole(state, box, fewest-1); way != nil {
			easiest, fewest = way, pushes
		}
	}
	return easiest
}

// pushIntoHole returns the steps that take a box into any hole with the fewest pushes, or nil if that takes more than
// mostPushes.
func pushIntoHole(state *game.State, box levels.Cell, mostPushes int) (way []levels.Dir, pushes int) {
	tile := func(c levels.Cell) levels.Tile {
		if c == box {
			return levels.Floor
		}
		return state.Tile(c)
	}
	layer := []position{{state.Player, box}}
	seen := arrivals{layer[0]: {}}
	for pushes = 1; pushes <= mostPushes && len(layer) > 0; pushes++ {
		var nextPushes []arrival
		for i := 0; i < len(layer); i++ {
			at := layer[i]
			for _, d := range levels.Dirs() {
				switch to := at.player.Add(d); {
				case to == at.box && tile(to.Add(d)) == levels.Hole:
					return append(seen.wayTo(at), d), pushes
				case to == at.box && tile(to.Add(d)).TakesBox():
					nextPushes = append(nextPushes, arrival{at, d})
				case to != at.box && tile(to).Admits(d):
					layer = seen.enqueue(layer, position{to, at.box}, arrival{at, d})
				}
			}
		}
		layer = nil
		for _, push := range nextPushes {
			layer = seen.enqueue(layer, position{push.from.box, push.from.box.Add(push.by)}, push)
		}
	}
	return nil, 0
}

func TestHastyPlayer(t *testing.T) {
	for name, c := range map[string]struct {
		rows []string
		wins bool
	}{
		"turns a box":                      {[]string{"p   ###", " m  ###", "    h*o"}, true},
		"wastes a box on the nearest hole": {[]string{"  h ###", "p m h*o", "    ###"}, false},
		"goes through a door too soon":     {[]string{"*   p>*o"}, false},
	} {
		if got := hastyPlayerWins(puzzle(t, c.rows...)); got != c.wins {
			t.Errorf("%s: wins is %v, want %v", name, got, c.wins)
		}
	}
}
