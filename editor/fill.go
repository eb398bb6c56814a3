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
	"pacmaze/editor/internal/verdict"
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
	judge *verdict.Judge
	panel *display.Buttons
	// changed tells the screen of a board that came with no event.
	changed func()

	last   roll
	filled *levels.Level // The draft as the last roll left it.
}

// start opens a preview or, if the arguments say what to build into the whole map, builds that.
// Straight after another roll, it starts from the same map, and with the same options.
func (a *autoFill) start(c call) (err error) {
	r := roll{before: a.work.Level(), area: a.work.Scope(), difficulty: spec.Normal}
	open, previewing := a.con.resting.(*preview)
	if previewing {
		r = open.roll()
	} else if a.filled == a.work.Level() && !a.work.Selecting() {
		r = a.last
	}
	if r, err = parseFill(strings.Fields(c.rest), r); err != nil {
		return err
	}
	switch direct := c.rest != "" && !a.work.Selecting(); {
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
func (a *autoFill) build(r roll) {
	f := &filling{app: a.app, con: a.con}
	f.stop = a.app.Go(func(ctx context.Context) func() {
		if r.style == "" {
			r.style = generator.StyleFor(groundFor(r.before), &r.area)
		}
		built := r.build(ctx, nil)
		return func() {
			f.take = func() {
				if a.work.Level() != r.before {
					a.work.Draft.Undo() // The roll before.
				}
				a.take(built)
			}
			if built.err == nil {
				a.work.View.Reveal(built.focus())
			}
			f.arrive(built.board, built.err)
		}
	})
	a.con.enter(f)
}

// take puts a board into the draft, as one step.
func (a *autoFill) take(built outcome) {
	a.work.Deselect()
	a.work.Apply(draft.Become(built.board.Level))
	a.work.Visit(built.focus())
	a.last, a.filled = built.roll, a.work.Level()
	a.judge.Suggest(built.board.Solution)
	a.con.say(fmt.Sprintf("Filled by %s. %s Ctrl-P plays it.", built.command(), built.account("It")))
}

// parseFill changes a roll by a style and a difficulty, in any order, and then a seed.
func parseFill(words []string, r roll) (_ roll, err error) {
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

// filling is the mode in which a generator works, and its passes then go in
// one after another. The draft changes only at the end.
type filling struct {
	app        *ui.App
	con        *console
	take       func() // Puts the board into the draft.
	stop       func()
	typedAhead []ui.Event

	board      spec.Board
	shown      int // Passes.
	nextPassAt time.Time
}

func (f *filling) keys() ui.KeyTable {
	return ui.KeyTable{{Key: ui.Esc, Label: "cancel the auto-fill", Do: f.cancel}}
}

func (f *filling) handle(event ui.Event) {
	_, isMouse := event.(ui.Mouse)
	switch {
	case f.shown == 0 && !isMouse:
		f.typedAhead = append(f.typedAhead, event)
	case f.shown > 0 && (!isMouse || ui.AnyKey(event)):
		f.take()
		f.con.passOn(event)
	}
}

func (f *filling) cancel() {
	f.stop()
	f.con.rest()
	f.con.say("Auto-fill cancelled.")
}

func (f *filling) arrive(board spec.Board, err error) {
	if err != nil {
		// What was typed ahead is dropped: it was meant for a filled map.
		f.con.rest()
		f.con.complain(err)
		return
	}
	f.board = board
	f.advance()
	for _, event := range f.typedAhead {
		f.app.Handle(event)
	}
}

func (f *filling) alarm() alarm { return alarm{f.nextPassAt, f.advance} }

func (f *filling) advance() {
	if f.shown == len(f.board.Passes) {
		f.take()
		f.con.rest()
		return
	}
	f.shown++
	f.nextPassAt = f.app.Now().Add(passTime)
	f.con.say(fmt.Sprintf("Pass %d of %d: %s", f.shown, len(f.board.Passes), f.board.Passes[f.shown-1].Name))
}

func (f *filling) show(frame *display.Frame) {
	frame.Busy = true
	frame.Notice.Text = cmp.Or(frame.Notice.Text, "Filling…") // Not said once, since a key typed ahead would clear it.
	if f.shown > 0 {
		frame.Level = f.board.Passes[f.shown-1].Level
	}
}
