package editor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// choices are the words that an argument can be, with their values. The first is the default.
type choices[T any] []struct {
	word  string
	value T
}

var (
	flips     = choices[draft.Transform]{{"across", draft.FlipLeftRight}, {"down", draft.FlipTopBottom}}
	rotations = choices[draft.Transform]{{"right", draft.RotateRight}, {"left", draft.RotateLeft}, {"half", draft.RotateHalf}}
	sides     = choices[margins]{
		{"left", margins{left: 1}}, {"right", margins{right: 1}}, {"top", margins{top: 1}}, {"bottom", margins{bottom: 1}},
		{"all", margins{1, 1, 1, 1}},
	}
)

type margins struct{ left, right, top, bottom int }

func (c choices[T]) names(string) (words []string) {
	for _, choice := range c {
		words = append(words, choice.word)
	}
	return words
}

// parse returns the value of the first choice that starts with the word.
func (c choices[T]) parse(word string) (value T, err error) {
	i := slices.IndexFunc(c.names(""), func(whole string) bool { return strings.HasPrefix(whole, strings.ToLower(word)) })
	if i < 0 {
		return value, fmt.Errorf("%s is not %s", text.Excerpt(word), text.Choices(c.names("")))
	}
	return c[i].value, nil
}

// transformCommand returns :flip or :rotate. The selection stays, so that the command can be repeated.
func (e edits) transformCommand(turns choices[draft.Transform]) action {
	return func(c call) error {
		turn, err := turns.parse(c.args)
		if err != nil {
			return err
		}
		edit, area, err := turn.Edit(e.work.Scope(), e.work.Level().Size())
		if err != nil {
			return err
		}
		selected := e.work.Selecting()
		e.work.Apply(edit)
		if selected {
			e.work.Select(area)
		}
		return nil
	}
}

// growCommand returns :grow for a sign of 1, and :cut for -1.
func (e edits) growCommand(sign int) action {
	return func(c call) error {
		if c.args == "" {
			return errUsage
		}
		word, count, _ := strings.Cut(c.args, " ")
		m, errSide := sides.parse(word)
		n, errCount := parseSide(cmp.Or(strings.TrimSpace(count), "1"), "N")
		if err := cmp.Or(errSide, errCount); err != nil {
			return err
		}
		n *= sign
		last := plane.Whole(e.work.Level().Size()).Max
		return e.reframe(plane.Area{
			Min: levels.Cell{X: -n * m.left, Y: -n * m.top},
			Max: levels.Cell{X: last.X + n*m.right, Y: last.Y + n*m.bottom},
		})
	}
}

func (e edits) resize(c call) error {
	before, size, err := cutSize(c.args)
	if err != nil {
		return err
	} else if before != "" {
		return errUsage
	}
	return e.reframe(plane.Whole(size))
}

// reframe makes the map an area of itself, which may reach past its edges. The cursor stays on its tile.
func (e edits) reframe(area plane.Area) error {
	old, size := e.work.Level().Size(), area.Size()
	if size.Area() == 0 || max(size.Width, size.Height) > levels.MaxSide {
		return fmt.Errorf("that would make the map %s: a side must be from 1 to %d", display.Size(size), levels.MaxSide)
	}
	summary := "Resized to " + display.Size(size) + "."
	if size.Width < old.Width || size.Height < old.Height {
		summary += " u brings back what was cut off."
	}
	stays := levels.Cell{X: e.work.Cursor.X - area.Min.X, Y: e.work.Cursor.Y - area.Min.Y}
	e.work.Apply(draft.Reframe(area))
	e.work.MoveTo(stays)
	e.con.notify(summary)
	return nil
}

// cutSize takes WIDTHxHEIGHT, or else ROWS COLS, off the end of a command's arguments.
func cutSize(arguments string) (before string, size levels.Size, err error) {
	before, last := cutWord(regexp.MustCompile(`(\d) +([xX×]) +(\d+)$`).ReplaceAllString(arguments, "$1$2$3"))
	if isNumber(last) && strings.ContainsAny(last, "xX×") {
		size, err = plane.ParseSize(last)
		return before, size, cmp.Or(err, plane.CheckSize("a map", size, levels.Size{Width: 1, Height: 1}))
	}
	var errWidth, errHeight error
	before, rows := cutWord(before)
	if !isNumber(rows) {
		return "", size, errUsage
	}
	size.Height, errHeight = parseSide(rows, "ROWS")
	size.Width, errWidth = parseSide(last, "COLS")
	return before, size, cmp.Or(errHeight, errWidth)
}

func cutWord(s string) (before, last string) {
	i := strings.LastIndexByte(s, ' ') + 1
	return strings.TrimSpace(s[:i]), s[i:]
}

// isNumber reports whether a word starts like a number, so that a malformed one gets an error about numbers.
func isNumber(word string) bool { return word != "" && strings.ContainsAny(word[:1], "-0123456789") }

func parseSide(word, what string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > levels.MaxSide {
		return 0, fmt.Errorf("%s is %s: it must be a whole number from 1 to %d", what, text.Excerpt(word), levels.MaxSide)
	}
	return n, nil
}
