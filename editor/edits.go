package editor

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/library/importer"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// edits has the commands that change the draft at once, with no mode of their own.
type edits struct {
	con  *console
	work *workspace.Workspace
}

// withGhostNotice calls paint, and then tells the author if it added a ghost or reached the limit on ghosts.
func (e edits) withGhostNotice(paint func()) {
	before := len(e.work.Level().Ghosts)
	paint()
	if after := len(e.work.Level().Ghosts); after == levels.MaxGhosts && (after > before || e.work.Brush == draft.Ghost) {
		e.con.notify(fmt.Sprintf("The map has %d ghosts, which is the most.", after))
	} else if after > before {
		e.con.notify("Enter on a ghost picks its AI and draws its route.")
	}
}

func (e edits) paint() {
	if i, found := draft.GhostAt(e.work.Level(), e.work.Cursor); found && !e.work.Selecting() {
		pickAI(e.con, e.work, i)
	} else {
		e.withGhostNotice(func() { e.work.Paint(e.work.Brush) })
	}
}

// undo also clears the notice. If the key skipped an auto-fill's passes, that would say that the map was filled.
func (e edits) undo() error {
	e.con.notify("")
	return e.work.Undo()
}

func (e edits) switchMode() {
	mode, meaning := levels.Puzzle, "a puzzle: nothing moves until the player does"
	if e.work.Level().Mode == levels.Puzzle {
		mode, meaning = levels.Arcade, "an arcade maze, which runs in real time"
	}
	e.work.Apply(func(level *levels.Level) { level.Mode = mode })
	e.con.notify("The map is now " + meaning + ". t switches back.")
}

func (e edits) bucketFill() {
	e.withGhostNotice(e.work.BucketFill)
	e.work.MoveTo(e.work.Cursor)
}

func (e edits) pellets() error {
	if _, found := e.work.Level().Start(); !found {
		return errors.New("pellets go where the player can reach: place a p first")
	}
	before := len(e.work.Level().Find(levels.Pellet))
	e.work.Apply(draft.Pellets(e.work.TakeScope()))
	e.con.notify("Added " + text.Count(len(e.work.Level().Find(levels.Pellet))-before, "pellet") + ".")
	return nil
}

// replace is the :replace command.
func (e edits) replace(c call) error {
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

func (e edits) copy() { e.clip("Copied") }

func (e edits) cut() {
	e.work.Apply(draft.Paint(draft.Eraser, draft.Mirror{}, e.clip("Cut").Cells()...))
}

func (e edits) clip(verb string) plane.Area {
	area := e.work.TakeSelection()
	e.work.Clip = draft.Copy(e.work.Level(), area)
	e.con.notify(fmt.Sprintf("%s %s. Ctrl-V pastes, with the top left at the cursor.", verb, display.Size(area.Size())))
	return area
}

func (e edits) paste(clip *draft.Clip) error {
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
func (e edits) pasteText(pasted string) error {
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
func (e edits) replaceMap(level *levels.Level) {
	old := e.work.Level()
	if old.Title != "" && !endless.Wrote(old.Title) {
		level.Title = old.Title
	}
	if old.Caption != "" && !endless.Wrote(old.Caption) {
		level.Caption = old.Caption
	}
	draft.RequireAll(level)
	e.work.Deselect()
	e.work.Apply(draft.SetLevel(level))
}

// maze is the :maze command. It replaces the map with the first maze of an endless run, at the map's size unless
// another is given.
func (e edits) maze(c call, author func() string) error {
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
	if level.Author == "" || endless.Wrote(level.Author) {
		level.Author = author()
	}
	e.replaceMap(level)
	e.con.notify(fmt.Sprintf("A maze of %s (seed %d)%s. u undoes it.", display.Size(size), seed, note))
	return nil
}

// keepSettings gives a generated maze the settings of the map that it replaces. The mode and the
// settings that depend on the layout stay those of the maze.
func keepSettings(old, generated *levels.Level) {
	for _, key := range levels.Keys() {
		switch key {
		case "title", "caption", "mode", draft.Quota, "tunnel_cells", "wait_ticks":
		default:
			_ = generated.Set(key, cmp.Or(old.Get(key), generated.Get(key))) // Both levels hold only valid values.
		}
	}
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
