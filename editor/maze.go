package editor

import (
	"fmt"
	"strconv"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/text"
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
	e.replaceMap(level)
	e.con.notify(fmt.Sprintf("A maze of %s (seed %d)%s. u undoes it.", display.Size(size), seed, note))
	return nil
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
