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
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const passTime = 220 * time.Millisecond

// autoFill is the :fill command.
type autoFill struct {
	app   *ui.App
	con   *console
	work  *workspace.Workspace
	title func() string // Returns the title for a map that has none.
	panel *display.Buttons

	last   fillRequest
	filled *levels.Level // The draft as the last roll left it.
}

// start opens a preview or, if the arguments say what to build into the whole map, builds that.
// Straight after another roll, it starts from the same map, and with the same options.
func (a *autoFill) start(c call) (err error) {
	r := fillRequest{before: a.work.Level(), area: a.work.Scope(), difficulty: spec.Normal, title: a.title()}
	open, previewing := a.con.baseMode.(*previewMode)
	if previewing {
		r = open.roll()
	} else if a.filled == a.work.Level() && !a.work.Selecting() {
		r = a.last
	}
	if r, err = parseFill(strings.Fields(c.args), r); err != nil {
		return err
	}
	switch direct := c.args != "" && !a.work.Selecting(); {
	case direct && previewing:
		open.close()
		a.build(r)
	case direct:
		a.build(r)
	case previewing:
		open.add(r)
	default:
		openPreview(a, r)
	}
	return nil
}

// stylesFor puts first the two styles that use the whole map, and of those the one that suits what is on it.
func stylesFor(level *levels.Level) []spec.Style {
	styles := []spec.Style{spec.Rooms, spec.Halls}
	if generator.IsGame(level) {
		slices.Reverse(styles)
	}
	return append(styles, slices.DeleteFunc(spec.Styles(), func(s spec.Style) bool { return slices.Contains(styles, s) })...)
}

// build shows a roll's passes, and then takes it.
func (a *autoFill) build(r fillRequest) {
	f := &fillMode{app: a.app, con: a.con}
	f.stop = a.app.Go(func(ctx context.Context) func() {
		if r.style == "" {
			r.style = generator.StyleFor(turnBasedIfEmpty(r.before), &r.area)
		}
		built := r.build(ctx, nil)
		return func() {
			f.apply = func() {
				if a.work.Level() != r.before {
					a.work.Draft.Undo() // The roll before.
				}
				a.apply(built)
			}
			if built.err == nil {
				a.work.View.Reveal(built.focus())
			}
			f.receive(built.board, built.err)
		}
	})
	a.con.enter(f)
}

// apply puts a board into the draft, as one step.
func (a *autoFill) apply(built fillResult) {
	a.work.Deselect()
	a.work.Apply(draft.SetLevel(built.board.Level))
	a.work.Reveal(built.focus())
	a.last, a.filled = built.fillRequest, a.work.Level()
	a.con.notify(fmt.Sprintf("Filled by %s. %s Ctrl-P plays it.", built.command(), built.describe("It")))
}

// parseFill changes a roll by a style and a difficulty, in any order, and then a seed.
func parseFill(words []string, r fillRequest) (_ fillRequest, err error) {
	for ; len(words) > 0 && !isNumber(words[0]); words = words[1:] {
		if style, err := spec.ParseStyle(words[0]); err == nil {
			r.style = style
		} else if r.difficulty, err = spec.ParseDifficulty(words[0]); err != nil {
			return r, fmt.Errorf("there is no style or difficulty %s: use %s", text.Excerpt(words[0]), text.Choices(fillWords("")))
		}
	}
	if len(words) > 0 { // A seed that was shared without a style gives the board that it always gave.
		r.style = cmp.Or(r.style, spec.Halls)
	}
	r.seed, err = parseSeed(words)
	return r, err
}

// fillWords lists what the last word of the arguments could become.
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

// fillMode is the mode in which a generator works, and its passes then go in
// one after another. The draft changes only at the end.
type fillMode struct {
	app   *ui.App
	con   *console
	apply func() // Puts the board into the draft.
	stop  func()

	board      spec.Board
	shown      int // Passes.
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
		f.apply()
		f.con.endModeAndHandle(event)
	}
}

func (f *fillMode) cancel() {
	f.stop()
	f.con.endMode()
	f.con.notify("Auto-fill cancelled.")
}

func (f *fillMode) receive(board spec.Board, err error) {
	replay := f.con.takeQueued()
	if err != nil { // The queued input is dropped, since it was meant for a filled map.
		f.con.endMode()
		f.con.showError(err)
		return
	}
	f.board = board
	f.advance()
	replay()
	f.con.changed()
}

// finish skips the remaining passes. While the generator is running, :q cancels it and other commands wait.
func (f *fillMode) finish(next call) bool {
	switch {
	case f.shown > 0:
		f.apply()
	case next.name == "q":
		f.cancel()
	default:
		return false
	}
	return true
}

func (f *fillMode) timer() timer { return timer{f.nextPassAt, f.advance} }

func (f *fillMode) advance() {
	if f.shown == len(f.board.Passes) {
		f.apply()
		f.con.endMode()
		return
	}
	f.shown++
	f.nextPassAt = f.app.Now().Add(passTime)
	f.con.notify(fmt.Sprintf("Pass %d of %d: %s", f.shown, len(f.board.Passes), f.board.Passes[f.shown-1].Name))
}

func (f *fillMode) show(frame *display.Frame) {
	frame.Busy = true
	frame.Notice.Text = cmp.Or(frame.Notice.Text, "Filling…") // Not said once, since a key typed ahead would clear it.
	if f.shown > 0 {
		frame.Level = f.board.Passes[f.shown-1].Level
	}
}
