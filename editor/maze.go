package editor

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// maze puts the first maze of an endless run in the map's place, at the map's
// size unless another is given.
func (e edits) maze(c call) error {
	size, words, note := e.work.Level().Size(), strings.Fields(c.args), ""
	if len(words) > 0 && strings.ContainsAny(words[0], "xX×") {
		var err error
		if _, size, err = cutSize(words[0]); err != nil {
			return err
		}
		words = words[1:]
	} else if maze.CheckSize(size) != nil {
		size, note = maze.DefaultSize(), ", since none fits "+display.Size(size)
	}
	seed, err := parseSeed(words)
	if err != nil {
		return err
	}
	level, err := endless.Sized(seed, 1, size)
	if err != nil {
		return err
	}
	keepSettings(e.work.Level(), level)
	e.replaceMap(level)
	e.con.notify(fmt.Sprintf("A maze of %s (seed %d)%s. u undoes it.", display.Size(size), seed, note))
	return nil
}

// keepSettings gives a generated maze the author and the settings of the map that it replaces. The mode and the
// settings that depend on the layout stay those of the maze.
func keepSettings(old, generated *levels.Level) {
	for _, key := range levels.Keys() {
		switch key {
		case "title", "caption", "mode", draft.Quota, "tunnel_cells", "wait_ticks":
		default:
			_ = generated.Set(key, cmp.Or(old.Get(key), generated.Get(key))) // Both levels hold only valid values.
		}
	}
	generated.Author = old.Author
	if endless.Wrote(old.Author) {
		generated.Author = ""
	}
}

// parseSeed reads a command's last words: a seed, or nothing for a new one.
func parseSeed(words []string) (uint64, error) {
	if len(words) == 0 {
		return variant.NewSeed(), nil
	} else if len(words) > 1 {
		return 0, errUsage
	}
	seed, err := strconv.ParseUint(words[0], 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the seed is %s: it must be a whole number, 0 or more", text.Excerpt(words[0]))
	}
	return seed, nil
}
