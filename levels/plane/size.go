package plane

import (
	"fmt"
	"strconv"
	"strings"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// ParseSize reads columns and rows, as in 22x16.
func ParseSize(written string) (levels.Size, error) {
	columns, rows, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(written), "x")
	width, errWidth := strconv.Atoi(columns)
	height, errHeight := strconv.Atoi(rows)
	if errWidth != nil || errHeight != nil {
		return levels.Size{}, fmt.Errorf("the size is %s: write columns and rows, as in 22x16", text.Excerpt(written))
	}
	return levels.Size{Width: width, Height: height}, nil
}

// CheckSize says why something, such as "a maze", can't have a size, or returns nil.
func CheckSize(what string, size, least levels.Size) error {
	if size.Width < least.Width || size.Height < least.Height || max(size.Width, size.Height) > levels.MaxSide {
		return fmt.Errorf("%s can't be %dx%d: it must be from %dx%d to %dx%[6]d", what, size.Width, size.Height, least.Width, least.Height, levels.MaxSide)
	}
	return nil
}
