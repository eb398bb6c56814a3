package main

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// hastyPlayerWins plays without thinking ahead. He walks to the nearest crystal or
// open exit. When he can reach none, he sinks the single box that needs the fewest
// pushes, into any hole, touching no other box.
func hastyPlayerWins(level *levels.Level) bool {
	state := game.New(level, game.Setup{})
	for state.Result == game.Playing {
		way := walkToGoal(state)
		if way == nil {
			way = easiestSinking(state)
		}
		if way == nil {
			return false
		}
		for _, d := range way {
			state.Step(game.Move(d))
		}
	}
	return state.Result == game.Won
}

// stance is where the player and the one box that he moves are.
type stance struct{ player, box levels.Cell }

// arrivals remembers how each stance was first come to.
type arrivals map[stance]arrival

type arrival struct {
	from stance
	by   levels.Dir
}

// enqueue appends a stance to a queue, unless it has been come to before.
func (a arrivals) enqueue(queue []stance, s stance, how arrival) []stance {
	if _, known := a[s]; known {
		return queue
	}
	a[s] = how
	return append(queue, s)
}

func (a arrivals) wayTo(s stance) []levels.Dir {
	var way []levels.Dir
	for ; a[s].by != levels.None; s = a[s].from {
		way = append(way, a[s].by)
	}
	slices.Reverse(way)
	return way
}

func walkToGoal(state *game.State) []levels.Dir {
	queue := []stance{{player: state.Player}}
	seen := arrivals{queue[0]: {}}
	for i := 0; i < len(queue); i++ {
		if tile := state.Tile(queue[i].player); tile == levels.Crystal || tile == levels.OpenExit {
			return seen.wayTo(queue[i])
		}
		for _, d := range levels.Dirs() {
			if to := queue[i].player.Add(d); state.Tile(to).Admits(d) {
				queue = seen.enqueue(queue, stance{player: to}, arrival{queue[i], d})
			}
		}
	}
	return nil
}

func easiestSinking(state *game.State) []levels.Dir {
	var easiest []levels.Dir
	fewest := state.Level().Size().Area()
	for _, box := range state.Boxes() {
		if way, pushes := sinking(state, box, fewest-1); way != nil {
			easiest, fewest = way, pushes
		}
	}
	return easiest
}

// sinking finds the way to sink a box with the fewest pushes, if mostPushes are enough.
func sinking(state *game.State, box levels.Cell, mostPushes int) (way []levels.Dir, pushes int) {
	tile := func(c levels.Cell) levels.Tile {
		if c == box {
			return levels.Floor
		}
		return state.Tile(c)
	}
	layer := []stance{{state.Player, box}}
	seen := arrivals{layer[0]: {}}
	for pushes = 1; pushes <= mostPushes && len(layer) > 0; pushes++ {
		var shoves []arrival
		for i := 0; i < len(layer); i++ {
			at := layer[i]
			for _, d := range levels.Dirs() {
				switch to := at.player.Add(d); {
				case to == at.box && tile(to.Add(d)) == levels.Hole:
					return append(seen.wayTo(at), d), pushes
				case to == at.box && tile(to.Add(d)).TakesBox():
					shoves = append(shoves, arrival{at, d})
				case to != at.box && tile(to).Admits(d):
					layer = seen.enqueue(layer, stance{to, at.box}, arrival{at, d})
				}
			}
		}
		layer = nil
		for _, shove := range shoves {
			layer = seen.enqueue(layer, stance{shove.from.box, shove.from.box.Add(shove.by)}, shove)
		}
	}
	return nil, 0
}
