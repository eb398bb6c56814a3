package editor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// passTime is how long each of the generator's passes is shown.
const passTime = 220 * time.Millisecond

// autoFill is the :fill command.
type autoFill struct {
	*editor
	file   *files.File // A filled map that has no title is named after it.
	last   fillRequest
	filled *levels.Level // The draft just after the last fill was applied.
}

// start builds at once if there are arguments and no selection, and otherwise opens a preview. Straight after
// another fill it starts from the map before that one, and keeps its options unless others are given.
func (a *autoFill) start(c call) (err error) {
	r := fillRequest{before: a.work.Level(), area: a.work.Scope(), difficulty: spec.Normal, title: a.file.Stem()}
	open, previewing := a.con.baseMode.(*previewMode)
	if previewing {
		r = open.roll()
	} else if a.filled == a.work.Level() && !a.work.Selecting() {
		r = a.last
	}
	if r, err = parseFill(strings.Fields(c.args), r); err != nil {
		return err
	}
	r.style = cmp.Or(r.style, stylesFor(r, false)[0])
	switch {
	case c.args != "" && !a.work.Selecting():
		if previewing {
			open.close()
		}
		a.build(r)
	case previewing:
		open.add(r)
	default:
		a.openPreview(r)
	}
	return nil
}

// stylesFor returns the styles that a preview offers, with the one that suits the map first. The styles that wall
// up most of a drawing are offered only for a selection or an empty map, or if one was asked for.
func stylesFor(r fillRequest, selecting bool) []spec.Style {
	styles := []spec.Style{spec.Rooms, spec.Halls, spec.Vaults}
	if generator.IsGame(r.before) {
		slices.Reverse(styles)
	}
	offerAll := selecting || r.area != plane.Whole(r.before.Size()) || isEmpty(r.before)
	for _, style := range spec.Styles() {
		if !slices.Contains(styles, style) && (offerAll || style == r.style) {
			styles = append(styles, style)
		}
	}
	return styles
}

// isEmpty reports whether a map has nothing but floor and a player inside its outermost cells.
func isEmpty(level *levels.Level) bool {
	inside := plane.Whole(level.Size()).Grown(-1)
	for cell, tile := range level.Cells() {
		if tile != levels.Floor && tile != levels.Player && inside.Contains(cell) {
			return false
		}
	}
	return len(level.Ghosts) == 0
}

// build runs the generator in the background, shows its passes, and then applies the board.
func (a *autoFill) build(r fillRequest) {
	f := &fillMode{autoFill: a}
	f.stop = a.app.Go(func(ctx context.Context) func() {
		built := r.build(ctx, nil)
		return func() { f.receive(built) }
	})
	a.con.enter(f)
}

// apply puts a board into the draft, as one step of undo.
func (a *autoFill) apply(built fillResult) {
	a.work.Deselect()
	a.work.Apply(draft.SetLevel(built.board.Level))
	a.work.Reveal(built.focus())
	a.last = built.fillRequest
	a.filled = a.work.Level()
	a.con.notify(fmt.Sprintf("Filled by %s. %s Ctrl-P plays it.", built.command(), built.describe("It")))
}

// parseFill applies :fill's arguments to a request: a style and a difficulty in any order, and then a seed.
func parseFill(words []string, r fillRequest) (_ fillRequest, err error) {
	for ; len(words) > 0 && !isNumber(words[0]); words = words[1:] {
		if style, err := spec.ParseStyle(words[0]); err == nil {
			r.style = style
		} else if r.difficulty, err = spec.ParseDifficulty(words[0]); err != nil {
			return r, fmt.Errorf("there is no style or difficulty %s: use %s",
				text.Excerpt(words[0]), text.Choices(fillWords("")))
		}
	}
	if len(words) > 0 { // A seed with no style means halls, as it does for the generate command.
		r.style = cmp.Or(r.style, spec.Halls)
	}
	r.seed, err = parseSeed(words)
	return r, err
}

// fillWords returns the candidates for Tab.
func fillWords(typed string) (words []string) {
	before := typed[:strings.LastIndexByte(typed, ' ')+1]
	for _, style := range spec.Styles() {
		words = append(words, before+string(style))
	}
	for _, difficulty := range spec.Difficulties() {
		words = append(words, before+string(difficulty))
	}
	return words
}

// fillMode is active while :fill generates a board and then shows its passes. The draft changes only at the end.
// Input is queued until the board exists; after that, any key skips the remaining passes.
type fillMode struct {
	*autoFill
	stop       func()
	built      fillResult
	shown      int // How many passes have been shown. It is 0 until the board exists.
	nextPassAt time.Time
}

func (f *fillMode) keys() ui.KeyTable {
	return ui.KeyTable{{Key: ui.Esc, Label: "cancel the auto-fill", Do: f.cancel}}
}

func (f *fillMode) handle(event ui.Event) {
	_, isMouse := event.(ui.Mouse)
	switch {
	case f.shown == 0 && !isMouse:
		f.con.queue(event)
	case f.shown > 0 && (!isMouse || ui.AnyKey(event)):
		f.keep()
		f.con.endModeAndHandle(event)
	}
}

func (f *fillMode) cancel() {
	f.stop()
	f.con.endMode()
	f.con.notify("Auto-fill cancelled.")
}

func (f *fillMode) receive(built fillResult) {
	replay := f.con.takeQueued()
	if built.err != nil { // The queued input is dropped, since it was meant for a filled map.
		f.con.endMode()
		f.con.showError(built.err)
		return
	}
	f.built = built
	f.work.View.Reveal(built.focus())
	f.advance()
	replay()
	f.con.changed()
}

// keep puts the board into the draft, in the place of the previous fill if that was the last edit.
func (f *fillMode) keep() {
	if f.work.Level() != f.built.before {
		f.work.Draft.Undo()
	}
	f.apply(f.built)
}

// finish skips the remaining passes. While the generator is running, :q cancels it and other commands wait.
func (f *fillMode) finish(next call) bool {
	switch {
	case f.shown > 0:
		f.keep()
	case next.name == "q":
		f.cancel()
	default:
		return false
	}
	return true
}

func (f *fillMode) timer() timer { return timer{f.nextPassAt, f.advance} }

func (f *fillMode) advance() {
	passes := f.built.board.Passes
	if f.shown == len(passes) {
		f.keep()
		f.con.endMode()
		return
	}
	f.shown++
	f.nextPassAt = f.app.Now().Add(passTime)
	f.con.notify(fmt.Sprintf("Pass %d of %d: %s", f.shown, len(passes), passes[f.shown-1].Name))
}

func (f *fillMode) show(frame *display.Frame) {
	frame.Busy = true
	frame.Notice.Text = cmp.Or(frame.Notice.Text, "Filling…") // Set for each frame, since any key clears the notice.
	if f.shown > 0 {
		frame.Level = f.built.board.Passes[f.shown-1].Level
	}
}

// fillRequest is everything that decides the board of one auto-fill. The screen calls it a roll.
type fillRequest struct {
	before     *levels.Level
	area       plane.Area
	style      spec.Style
	difficulty spec.Difficulty
	seed       uint64
	title      string // For a map that has none.
}

// command returns the line that gives the same board from the same map and selection.
func (r fillRequest) command() string {
	return fmt.Sprintf(":fill %s %s %d", r.style, r.difficulty, r.seed)
}

// fillResult is a request with its board, or its error.
type fillResult struct {
	fillRequest
	board  spec.Board
	change generator.Change
	err    error
}

// build runs the generator, and may be called on any goroutine. progress may be nil.
func (r fillRequest) build(ctx context.Context, progress func(done, total int)) fillResult {
	options := spec.Options{Style: r.style, Difficulty: r.difficulty, Seed: r.seed, Progress: progress}
	board, err := generator.Fill(ctx, turnBasedUnlessGame(r.before), &r.area, options)
	if err != nil {
		return fillResult{fillRequest: r, err: fmt.Errorf("can't fill: %w", err)}
	}
	draft.RequireAll(board.Level)
	board.Level.Title = cmp.Or(board.Level.Title, r.title)
	return fillResult{fillRequest: r, board: board, change: generator.Compare(r.before, board.Level)}
}

// turnBasedUnlessGame returns the level or, if it has neither pellets nor ghosts, a turn-based copy.
func turnBasedUnlessGame(level *levels.Level) *levels.Level {
	if generator.IsGame(level) {
		return level
	}
	puzzle := level.Clone()
	puzzle.Mode = levels.Puzzle
	return puzzle
}

// focus returns where the view should go: the area that was built, and its cell nearest to the start.
func (r fillResult) focus() (plane.Area, levels.Cell) {
	start, _ := r.board.Level.Start()
	return r.change.Built, r.change.Built.Nearest(start)
}

// removed lists what the board takes off the map. It is empty for the styles that only add, though they may build
// over some pellets.
func (r fillResult) removed() string {
	if r.style.OnlyAdds() {
		return ""
	}
	return r.change.Removed()
}

// describe says in sentences, with the given subject, what the board does to the author's map.
func (r fillResult) describe(subject string) string {
	var effects []string
	switch {
	case r.removed() != "":
		effects = append(effects, "removes "+r.removed())
	case r.change.Pellets > 0:
		effects = append(effects, "adds to your game", "builds over "+text.Count(r.change.Pellets, "pellet"))
	case !r.change.StartMoved:
		effects = append(effects, "keeps all that you drew")
	}
	if r.change.StartMoved {
		effects = append(effects, "moves the start")
	}
	if r.board.Level.Mode != r.before.Mode {
		effects = append(effects, "makes the map turn-based")
	}
	if last := len(effects) - 1; last > 0 {
		effects[last] = "and " + effects[last]
	}
	summary := subject + " " + strings.Join(effects, ", ") + "."
	if r.area != plane.Whole(r.before.Size()) {
		summary += fmt.Sprintf(" Outside the selection, %v to %v, nothing else changes.", r.area.Min, r.area.Max)
	}
	if r.style.OnlyAdds() && r.board.Note != "" { // The other styles' notes only repeat what was removed.
		summary += " There was " + r.board.Note + "."
	}
	return summary
}
