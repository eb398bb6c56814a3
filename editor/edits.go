package editor

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/library/importer"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// nextBrush picks the brush that is some places further on in the palette.
func (e *editor) nextBrush(places int) { e.work.Brush = cycle(draft.Palette(), e.work.Brush, places) }

// withGhostNotice calls paint, and then tells the author if it added a ghost or reached the limit on ghosts.
func (e *editor) withGhostNotice(paint func()) {
	before := len(e.work.Level().Ghosts)
	paint()
	if after := len(e.work.Level().Ghosts); after == levels.MaxGhosts && (after > before || e.work.Brush == draft.Ghost) {
		e.con.notify(fmt.Sprintf("The map has %d ghosts, which is the most.", after))
	} else if after > before {
		e.con.notify("Enter on a ghost picks its AI and draws its route.")
	}
}

func (e *editor) paint() {
	if i, found := draft.GhostAt(e.work.Level(), e.work.Cursor); found && !e.work.Selecting() {
		e.pickAI(i)
	} else {
		e.withGhostNotice(func() { e.work.Paint(e.work.Brush) })
	}
}

// undo also clears the notice, which may describe the edit that is being undone, such as an auto-fill.
func (e *editor) undo() error {
	e.con.notify("")
	return e.work.Undo()
}

func (e *editor) switchMode() {
	mode, meaning := levels.Puzzle, "a puzzle: nothing moves until the player does"
	if e.work.Level().Mode == levels.Puzzle {
		mode, meaning = levels.Arcade, "an arcade maze, which runs in real time"
	}
	e.work.Apply(func(level *levels.Level) { level.Mode = mode })
	e.con.notify("The map is now " + meaning + ". t switches back.")
}

func (e *editor) bucketFill() {
	e.withGhostNotice(e.work.BucketFill)
	e.work.MoveTo(e.work.Cursor)
}

func (e *editor) pellets() error {
	if _, found := e.work.Level().Start(); !found {
		return errors.New("pellets go where the player can reach: place a p first")
	}
	before := len(e.work.Level().Find(levels.Pellet))
	e.work.Apply(draft.Pellets(e.work.Scope()))
	e.work.Deselect()
	e.con.notify("Added " + text.Count(len(e.work.Level().Find(levels.Pellet))-before, "pellet") + ".")
	return nil
}

func (e *editor) replace(c call) error {
	words := strings.Fields(strings.NewReplacer(`" "`, "_", `' '`, "_").Replace(c.args))
	if len(words) != 2 {
		return errUsage
	}
	from, errFrom := parseBrushWord(words[0])
	to, errTo := parseBrushWord(words[1])
	if err := cmp.Or(errFrom, errTo); err != nil {
		return err
	}
	cells := draft.Matching(e.work.Level(), from, e.work.Scope())
	switch {
	case len(cells) == 0:
		return fmt.Errorf("there is no %s to replace", from)
	case to.Tile() == levels.Player && len(cells) > 1:
		return fmt.Errorf("that would make %d players, and a map has one", len(cells))
	case to.Canonical() == draft.Ghost && len(e.work.Level().Ghosts)+len(cells) > levels.MaxGhosts:
		return fmt.Errorf("that would add %s, and a map has %d at most", text.Count(len(cells), "ghost"), levels.MaxGhosts)
	}
	e.work.Apply(draft.Paint(to, draft.Mirror{}, cells...))
	e.con.notify(fmt.Sprintf("Changed %s from %s to %s.", text.Count(len(cells), "cell"), from, to))
	return nil
}

// parseBrushWord reads a tile's letter. Floor's letter is a space, so it is written _ or "floor".
func parseBrushWord(word string) (draft.Brush, error) {
	if word == "_" || word == "floor" {
		return draft.Eraser, nil
	}
	if brush, isTile := draft.ParseBrush(rune(word[0])); isTile && len(word) == 1 {
		return brush, nil
	}
	return 0, fmt.Errorf("%s is no tile's letter: the panel lists them, and _ is floor", text.Excerpt(word))
}

func (e *editor) copy() { e.clip("Copied") }

func (e *editor) cut() {
	e.work.Apply(draft.Paint(draft.Eraser, draft.Mirror{}, e.clip("Cut").Cells()...))
}

func (e *editor) clip(verb string) plane.Area {
	area := e.work.TakeSelection()
	e.work.Clip = draft.Copy(e.work.Level(), area)
	e.con.notify(fmt.Sprintf("%s %s. Ctrl-V pastes, with the top left at the cursor.", verb, display.Size(area.Size())))
	return area
}

func (e *editor) paste(clip *draft.Clip) error {
	if clip == nil {
		return errors.New("there is nothing to paste: select with Shift+arrows or k, and copy with y")
	}
	at := e.work.TakeSelection().Min
	e.work.Cursor = at
	e.withGhostNotice(func() { e.work.Apply(clip.Paste(at)) })
	if size := clip.Size(); !e.work.Level().Size().Contains(plane.At(at, size).Max) {
		e.con.notify(fmt.Sprintf("Pasted only what fits of %s.", display.Size(size)))
	}
	return nil
}

// pasteText handles text pasted into the terminal: rows of .pac letters, a level file, or another game's maze. A
// maze with a player, pasted at the top left, replaces the whole map.
func (e *editor) pasteText(pasted string) error {
	read, err := importer.Paste(pasted)
	if errors.Is(err, importer.ErrNotForeign) {
		clip, err := draft.ParseClip(pasted)
		if err != nil {
			return err
		}
		return e.paste(clip)
	} else if err != nil {
		return err
	}
	if _, whole := read.Level.Start(); whole && e.work.Cursor == (levels.Cell{}) && !e.work.Selecting() {
		read.Level.Author = cmp.Or(read.Level.Author, e.work.Level().Author)
		e.replaceMap(read.Level)
		e.con.notify("The pasted maze is now the map. u undoes it.")
	} else {
		err = e.paste(draft.Copy(read.Level, plane.Whole(read.Level.Size())))
	}
	e.con.notify(strings.TrimSpace(e.con.notice.Text + " " + strings.Join(files.Notes(read), " ")))
	return err
}

// replaceMap puts another level in the draft's place, as one step. The title and the caption stay if the author
// wrote them. Those that :maze gave belong to the old maze, and go with it.
func (e *editor) replaceMap(level *levels.Level) {
	old := e.work.Level()
	if old.Title != "" && !endless.IsGeneratedText(old.Title) {
		level.Title = old.Title
	}
	if old.Caption != "" && !endless.IsGeneratedText(old.Caption) {
		level.Caption = old.Caption
	}
	draft.RequireAll(level)
	e.work.Deselect()
	e.work.Apply(draft.SetLevel(level))
}

// maze is the :maze command. It replaces the map with the first maze of an endless run, at the map's size unless
// another is given.
func (e *editor) maze(c call) error {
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
	level = keepSettings(e.work.Level(), level)
	if level.Author == "" || endless.IsGeneratedText(level.Author) {
		level.Author = e.author()
	}
	e.replaceMap(level)
	e.con.notify(fmt.Sprintf("A maze of %s (seed %d)%s. u undoes it.", display.Size(size), seed, note))
	return nil
}

// keepSettings returns a generated maze with the settings and the unknown keys of the map that it replaces. The mode
// and the settings that depend on the layout stay those of the maze.
func keepSettings(old, generated *levels.Level) *levels.Level {
	level := old.Resized(generated.Size())
	level.Settings, level.Ghosts = generated.Settings, generated.Ghosts
	for y := range level.Size().Height {
		copy(level.Row(y), generated.Row(y))
	}
	for _, key := range levels.Keys() {
		switch key {
		case "title", "caption", "mode", draft.Quota, "tunnel_cells", "wait_ticks":
		default:
			_ = level.Set(key, cmp.Or(old.Get(key), level.Get(key))) // Both levels hold only valid values.
		}
	}
	return level
}

// parseSeed reads the last words of a command, which are a seed or nothing. Without one it returns a random seed.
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
func (e *editor) transformCommand(turns choices[draft.Transform]) action {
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
func (e *editor) growCommand(sign int) action {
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

func (e *editor) resize(c call) error {
	before, size, err := cutSize(c.args)
	if err != nil {
		return err
	} else if before != "" {
		return errUsage
	}
	return e.reframe(plane.Whole(size))
}

// reframe crops or extends the map to an area, which may reach past its edges. The cursor stays on its tile.
func (e *editor) reframe(area plane.Area) error {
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
