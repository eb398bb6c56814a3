package runcode

import (
	"math/big"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
)

// A game's keys are compressed into one number, by the range variant of asymmetric numeral systems (rANS).
// The maze rules most keys out, and the odds of the others are learned as the game goes on. So a step
// in a corridor costs next to nothing, and one at a junction a bit or two.

// choices are a step's possible inputs, relative to where Pac-Man faces: none, ahead, left, right, back, a missed
// turn and giving up. A key that would have no effect is 0, and is packed as none, so that a game has only one code.
type choices [7]game.Input

var leftOf = [...]levels.Dir{
	levels.Up: levels.Left, levels.Left: levels.Down, levels.Down: levels.Right, levels.Right: levels.Up,
}

// situation is what the odds of a step's choices depend on.
type situation struct {
	open    [len(choices{})]bool
	running bool
}

// odds has a weight for each of the choices.
type odds [len(choices{})]int64

// weightPerUse is added to a choice's weight, which starts at 1, each time that the choice is made.
const weightPerUse = 4

// model has the odds that have been learned so far.
type model map[situation]*odds

// choicesFor returns a step's choices, and their odds for the caller to update.
func (m model) choicesFor(ways replay.Ways) (choices, *odds) {
	ahead := ways.Facing
	if ahead == levels.None {
		ahead = levels.Up
	}
	all := choices{0: game.NoKey, 5: game.MissedTurn, 6: game.GiveUp}
	here := situation{running: ways.Running}
	for i, d := range [...]levels.Dir{ahead, leftOf[ahead], leftOf[ahead].Reverse(), ahead.Reverse()} {
		if ways.Open.Has(d) && (d != ways.Facing || !ways.Running) {
			all[1+i] = game.Move(d)
		}
	}
	var fresh odds
	for i, in := range all {
		if in != 0 {
			here.open[i], fresh[i] = true, 1
		}
	}
	if m[here] == nil {
		m[here] = &fresh
	}
	return all, m[here]
}

// share is the range that stands for one choice: size values from start, among total values.
type share struct{ start, size, total int64 }

func (o *odds) share(choice int) (s share) {
	for i, weight := range o {
		s.total += weight
		if i < choice {
			s.start += weight
		}
	}
	s.size = o[choice]
	return s
}

// puzzleWays returns the Ways of a puzzle's next move, which its recording lacks. Every direction
// counts as open, and the player faces the way of the last of the moves made so far.
func puzzleWays(made game.Moves) (ways replay.Ways) {
	for _, d := range levels.Dirs() {
		ways.Open = ways.Open.With(d)
	}
	if len(made) > 0 {
		ways.Facing = made[len(made)-1].Dir()
	}
	return ways
}

// packKeys returns a game's inputs as one number. The game must not have used the cheat, whose inputs take no tick.
func packKeys(played replay.Playthrough) *big.Int {
	learned, shares := model{}, []share{}
	for i, in := range played.Inputs {
		ways := puzzleWays(played.Inputs[:i])
		if played.Source.Mode() == levels.Arcade {
			ways = played.Timeline[i].Before
		}
		all, odds := learned.choicesFor(ways)
		choice := max(slices.Index(all[:], in), 0)
		shares = append(shares, odds.share(choice))
		odds[choice] += weightPerUse
	}
	number, place := new(big.Int), new(big.Int)
	for _, s := range slices.Backward(shares) { // rANS unpacks in reverse order.
		number.QuoRem(number, big.NewInt(s.size), place)
		number.Mul(number, big.NewInt(s.total)).Add(number, big.NewInt(s.start+place.Int64()))
	}
	return number
}

// unpackKeys plays the inputs that a number holds. It reports whether each was a legal step, and none is left over.
func unpackKeys(recorder *replay.Recorder, keys *big.Int, steps int) bool {
	learned, number, place := model{}, new(big.Int).Set(keys), new(big.Int)
	var made game.Moves
	for range steps {
		recorder.Advance()
		ways := puzzleWays(made)
		if recorder.Level().Mode == levels.Arcade {
			ways = replay.WaysOf(recorder.State)
		}
		all, odds := learned.choicesFor(ways)
		number.QuoRem(number, big.NewInt(odds.share(0).total), place)
		choice, within := 0, place.Int64()
		for ; within >= odds[choice]; choice++ {
			within -= odds[choice]
		}
		number.Mul(number, big.NewInt(odds[choice])).Add(number, big.NewInt(within))
		odds[choice] += weightPerUse
		made = append(made, all[choice])
		if !recorder.Step(all[choice]).Stepped {
			return false
		}
	}
	return number.Sign() == 0
}
