package runcode

import (
	"math/big"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
)

// The keys are packed while the game is played, since the maze rules most of them out: a corridor
// costs next to nothing, and a junction a bit or two. They become one number, by the range
// variant of asymmetric numeral systems (rANS), with odds that are learned on the way.

// choices are a step's inputs as Pac-Man sees them: none, ahead, left, right, back, a missed turn
// and giving up. A key that would act as no key is 0, so a game has one spelling.
type choices [7]game.Input

var leftOf = [...]levels.Dir{levels.Up: levels.Left, levels.Left: levels.Down, levels.Down: levels.Right, levels.Right: levels.Up}

// situation is what the odds of a step's choices depend on.
type situation struct {
	open    [len(choices{})]bool
	running bool
}

// odds has a weight for each of the choices.
type odds [len(choices{})]int64

// learning is what a choice adds to its own weight, which starts at 1.
const learning = 4

type model map[situation]*odds

func (m model) consult(ways replay.Ways) (choices, *odds) {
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

// share is a choice's part of the odds: size places out of total, from start.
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

// packKeys returns a game's inputs as one number. The game must not have used the cheat, whose inputs take no tick.
func packKeys(played replay.Playthrough) *big.Int {
	learned, shares := model{}, []share{}
	for i, in := range played.Inputs {
		all, odds := learned.consult(played.Timeline[i].Before)
		choice := max(slices.Index(all[:], in), 0)
		shares = append(shares, odds.share(choice))
		odds[choice] += learning
	}
	number, place := new(big.Int), new(big.Int)
	for _, s := range slices.Backward(shares) { // So that the first comes out first.
		number.QuoRem(number, big.NewInt(s.size), place)
		number.Mul(number, big.NewInt(s.total)).Add(number, big.NewInt(s.start+place.Int64()))
	}
	return number
}

// unpackKeys plays a number's inputs, and reports whether the game took just those.
func unpackKeys(recorder *replay.Recorder, keys *big.Int, steps int) bool {
	learned, number, place := model{}, new(big.Int).Set(keys), new(big.Int)
	for range steps {
		recorder.Advance()
		all, odds := learned.consult(replay.WaysOf(recorder.State))
		number.QuoRem(number, big.NewInt(odds.share(0).total), place)
		choice, within := 0, place.Int64()
		for ; within >= odds[choice]; choice++ {
			within -= odds[choice]
		}
		number.Mul(number, big.NewInt(odds[choice])).Add(number, big.NewInt(within))
		odds[choice] += learning
		if !recorder.Step(all[choice]).Stepped {
			return false
		}
	}
	return number.Sign() == 0
}
