package controls

import (
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

const cheatLetters = "rspnk"

// CheatCode follows the typing of the cheat code.
type CheatCode struct{ typed int }

// Feed reports whether a key belongs to the code, and so does nothing else, and whether it completes it.
// Where R has been given to an action, R and S are everyday keys, and keep their use.
func (c *CheatCode) Feed(key ui.Key, chosen keys.Map) (used, complete bool) {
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
