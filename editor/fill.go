package editor

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/verdict"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/generator"
	"pacmaze/internal/generator/spec"
	"pacmaze/internal/plane"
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
	last  roll
}

// roll is one auto-fill.
type roll struct {
	before, after *levels.Level
	area          plane.Area
	options       spec.Options
}

// start begins a roll. Straight after another, it takes that one's place, and its options.
func (a *autoFill) start(c call) error {
	r := roll{before: a.work.Level(), area: a.work.Scope(), options: spec.Options{Difficulty: spec.Normal}}
	if a.last.after == a.work.Level() && !a.work.Selecting() {
		r = a.last
	}
	if err := parseFill(strings.Fields(c.rest), &r.options); err != nil {
		return err
	}
	a.work.Deselect()
	f := &filling{app: a.app, con: a.con}
	f.stop = a.app.Go(func(ctx context.Context) func() {
		ground := groundFor(r.before)
		if r.options.Style == "" {
			r.options.Style = generator.StyleFor(ground, &r.area)
		}
		board, err := generator.Fill(ctx, ground, &r.area, r.options)
		return func() {
			f.take = func() { a.take(r, board) }
			f.arrive(board, err)
		}
	})
	a.con.enter(f)
	a.con.say("Filling…")
	return nil
}

// groundFor makes a map turn-based if it has neither pellets nor ghosts, which are all that a clock is good for.
func groundFor(level *levels.Level) *levels.Level {
	for _, tile := range level.Cells() {
		if tile.IsPellet() || len(level.Ghosts) > 0 {
			return level
		}
	}
	ground := level.Clone()
	ground.Mode = levels.Puzzle
	return ground
}

func (a *autoFill) take(r roll, board spec.Board) {
	if a.work.Level() != r.before {
		a.work.Draft.Undo() // The roll before.
	}
	draft.RequireAll(board.Level)
	a.work.Apply(draft.Become(board.Level))
	r.after = a.work.Level()
	a.last = r
	a.judge.Suggest(board.Solution)
	summary := fmt.Sprintf("Filled (%s, seed %d): a %s puzzle", r.options.Difficulty, r.options.Seed, r.options.Style)
	if board.Level.Mode != r.before.Mode {
		summary += ", now turn-based"
	}
	if board.Note != "" {
		summary += ", with " + board.Note
	}
	a.con.say(summary + ". Ctrl-P plays it, Ctrl-F rolls another.")
}

// parseFill takes a style and a difficulty in any order, and then a seed.
func parseFill(words []string, options *spec.Options) (err error) {
	for ; len(words) > 0 && !isNumber(words[0]); words = words[1:] {
		if style, err := spec.ParseStyle(words[0]); err == nil {
			options.Style = style
		} else if options.Difficulty, err = spec.ParseDifficulty(words[0]); err != nil {
			return fmt.Errorf("there is no style or difficulty %s: use %s", text.Excerpt(words[0]), text.Choices(fillWords("")))
		}
	}
	if len(words) > 0 { // A seed that was shared without a style gives the board that it always gave.
		options.Style = cmp.Or(options.Style, spec.Halls)
	}
	options.Seed, err = parseSeed(words)
	return err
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
		f.con.complain(fmt.Errorf("can't fill: %w", err))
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
	if frame.Busy = true; f.shown > 0 {
		frame.Level = f.board.Passes[f.shown-1].Level
	}
}
