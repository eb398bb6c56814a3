package arcade

import (
	"time"
	"unicode"

	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

const (
	// A press is fresh, and not an auto-repeat, if the same key has not arrived for this long.
	freshAfter = 700 * time.Millisecond
	// A turn that is pressed before its junction is kept for turnTicks or turnTime, whichever is longer.
	turnTicks = 3
	turnTime  = 500 * time.Millisecond
)

// steering turns key presses, which come at any time, into one input a tick.
type steering struct {
	arrived map[ui.Key]time.Time // When each key last came.
	turns   []turn               // Two at most, so that a held key builds no backlog.
	missed  bool                 // The next tick is a missed turn.
	mayMiss bool                 // False until the first fresh press after READY or a pause, which never costs a turn.
	// shared says that two play at the keyboard. A held key stops repeating when the
	// other player presses one, so turns never expire and no press is a missed turn.
	shared bool
}

type turn struct {
	dir       levels.Dir
	ticksLeft int
	waited    bool // It could not be taken at the last tick.
	// freshAt is where Pac-Man stood when it was pressed, if the press was fresh.
	freshAt *levels.Cell
}

// turnLifetime returns how many ticks an early turn is kept.
func turnLifetime(s *game.State) int {
	tick := s.Tick()
	return max(turnTicks, int((turnTime+tick-1)/tick))
}

// press queues the turn for a steering key. Before play has started, it keeps only the latest key and costs no turn.
func (st *steering) press(key ui.Key, d levels.Dir, now time.Time, s *game.State, started, missedTurnRule bool) {
	if st.arrived == nil {
		st.arrived = map[ui.Key]time.Time{}
	}
	key = key.Lower()
	started = started && s.Blitz.Out == 0
	fresh := now.Sub(st.arrived[key]) >= freshAfter
	st.arrived[key] = now
	misses := fresh && started && st.mayMiss && missedTurnRule && !st.shared
	st.mayMiss = st.mayMiss || fresh && started

	next := turn{dir: d, ticksLeft: turnLifetime(s)}
	if here := s.Player; fresh {
		next.freshAt = &here
	}
	if last := len(st.turns) - 1; last >= 0 && st.turns[last].dir == next.dir {
		if !fresh { // An auto-repeat renews the turn, which keeps the first press's freshAt.
			next.freshAt = st.turns[last].freshAt
		}
		st.turns[last] = next
		return
	}
	// A new key overrules a turn that is still waiting from an earlier tick.
	if !started || len(st.turns) > 0 && st.turns[0].waited {
		st.turns = nil
	}
	if running := s.Try(s.Facing) == game.Walk; running && next.dir == s.Facing && len(st.turns) == 0 {
		st.missed = st.missed || misses
		return
	}
	st.turns = append(st.turns[:min(len(st.turns), 1)], next)
}

// facing returns the way that Pac-Man is shown to look: that of the latest key, at once.
func (st *steering) facing() levels.Dir {
	if len(st.turns) == 0 {
		return levels.None
	}
	return st.turns[len(st.turns)-1].dir
}

// Steer makes the keys a game.Controller of Pac-Man.
func (st *steering) Steer(s *game.State, orders *game.Orders) { orders.Player = st.next(s) }

// next returns the input for this tick.
func (st *steering) next(s *game.State) game.Input {
	if s.Blitz.Out > 0 { // Pac-Man is off the board, so the key is kept until he is back.
		return game.NoKey
	}
	if st.missed {
		st.missed = false
		return game.MissedTurn
	}
	if len(st.turns) == 2 && !st.turns[0].possible(s) && !st.turns[0].comingUp(s) {
		st.turns = st.turns[1:] // The first was a slip, and the second corrects it.
	}
	if len(st.turns) == 0 {
		return game.NoKey
	}
	first := &st.turns[0]
	if first.possible(s) {
		st.turns = st.turns[1:]
		return game.Move(first.dir)
	}
	first.waited = true
	first.ticksLeft--
	if first.ticksLeft <= 0 && (!st.shared || len(st.turns) > 1) {
		st.turns = st.turns[1:]
	}
	return game.NoKey
}

func (st *steering) clear() {
	st.turns = nil
	st.forgiveNextPress()
}

// forgiveNextPress keeps the next press from being a missed turn: the player is only finding the keys again.
func (st *steering) forgiveNextPress() { st.missed, st.mayMiss = false, false }

// possible reports whether the turn can be taken now. Only a fresh press made in this cell may walk into a hole.
func (t turn) possible(s *game.State) bool {
	attempt := s.Try(t.dir)
	return attempt != game.Blocked && (attempt != game.Fall || t.freshAt != nil && *t.freshAt == s.Player)
}

// comingUp reports whether running on will make the turn possible before it lapses.
func (t turn) comingUp(s *game.State) bool {
	at := s.Player
	for range t.ticksLeft - 1 {
		var ok bool
		if at, ok = s.Level().Next(at, s.Facing); !ok || !s.Tile(at).Admits(s.Facing) {
			return false
		}
		if side, ok := s.Level().Next(at, t.dir); ok && s.Tile(side).Admits(t.dir) {
			return true
		}
	}
	return false
}

// steeringGap is more than the time between two taps of someone who is still steering.
const steeringGap = 400 * time.Millisecond

// lateSteering recognises steering keys that go on after a game has ended, so that they are not typed as a name.
type lateSteering struct {
	last ui.Key
	at   time.Time
}

// ignores must be given every key. It reports whether the game has ended and the key only continues the steering.
// That stops at a pause in the typing, a key that doesn't steer, or a change from arrows to letters or to a capital.
func (r *lateSteering) ignores(key ui.Key, steers, ended bool, now time.Time) bool {
	alike := func(is func(rune) bool) bool { return is(rune(key)) == is(rune(r.last)) }
	goesOn := steers && now.Sub(r.at) < steeringGap && alike(unicode.IsLetter) && alike(unicode.IsUpper)
	*r = lateSteering{}
	if goesOn || steers && !ended {
		*r = lateSteering{key, now}
	}
	return goesOn && ended
}

const cheatLetters = "rspnk"

// cheatCode follows the typing of the cheat code.
type cheatCode struct{ typed int }

// feed reports whether a key belongs to the code, and so does nothing else, and whether it completes it.
// If the player has bound R to an action, the code's first two letters still do their actions.
func (c *cheatCode) feed(key ui.Key, chosen keys.Map) (used, complete bool) {
	switch letter := key.Lower(); {
	case letter == ui.Key(cheatLetters[0]):
		c.typed = 1
	case c.typed > 0 && letter == ui.Key(cheatLetters[c.typed]):
		c.typed = (c.typed + 1) % len(cheatLetters)
		complete = c.typed == 0
	case letter > 0: // Arrows may steer meanwhile.
		c.typed = 0
		return false, false
	default:
		return false, false
	}
	bound := chosen.Action(keys.Arcade, ui.Key(cheatLetters[0])) != ""
	return !bound || complete || c.typed > 2, complete
}
