package editor

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/generator"
	"pacmaze/internal/plane"
	"pacmaze/internal/play"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const passTime = 220 * time.Millisecond

// roll is one auto-fill.
type roll struct {
	before, after *levels.Level
	area          plane.Area
	options       generator.Options
}

// fill starts an auto-fill. Straight after another, it takes that one's place.
func (s *screen) fill(c call) error {
	r := roll{before: s.level(), options: generator.Options{Difficulty: generator.Normal}}
	again := s.lastFill.after == s.level() && s.selection == nil
	if again {
		r = s.lastFill
	}
	r.options.Seed = play.NewSeed()
	if err := parseFill(strings.Fields(c.rest), &r.options); err != nil {
		return err
	}
	if !again {
		r.area = s.takeScope()
	}
	f := &filling{screen: s, roll: r}
	f.stop = s.app.Go(func(ctx context.Context) func() {
		board, err := generator.Fill(ctx, r.before, &r.area, r.options)
		return func() { f.arrive(board, err) }
	})
	s.mode = f
	s.say("Filling…")
	return nil
}

func parseFill(words []string, options *generator.Options) (err error) {
	if len(words) > 0 && !strings.ContainsAny(words[0][:1], "-0123456789") {
		if options.Difficulty, err = generator.ParseDifficulty(words[0]); err != nil {
			return err
		}
		words = words[1:]
	}
	if len(words) > 1 {
		return errUsage
	}
	for _, seed := range words {
		if options.Seed, err = strconv.ParseUint(seed, 10, 64); err != nil {
			return fmt.Errorf("the seed is %s: it must be a whole number, 0 or more", text.Excerpt(seed))
		}
	}
	return nil
}

// filling is the mode in which the generator works, and its passes then go in
// one after another. The draft changes only at the end.
type filling struct {
	*screen
	roll
	stop       func()
	typedAhead []ui.Event

	board      generator.Board
	shown      int // Passes.
	nextPassAt time.Time
}

func (f *filling) handle(event ui.Event) {
	_, isMouse := event.(ui.Mouse)
	switch {
	case event == ui.Esc:
		f.cancel()
	case f.shown == 0 && !isMouse:
		f.typedAhead = append(f.typedAhead, event)
	case f.shown > 0 && (!isMouse || ui.AnyKey(event)):
		f.finish()
		f.mode.handle(event)
	}
}

func (f *filling) cancel() {
	f.stop()
	f.rest()
	f.say("Auto-fill cancelled.")
}

func (f *filling) arrive(board generator.Board, err error) {
	if err != nil {
		// What was typed ahead is dropped: it was meant for a filled map.
		f.rest()
		f.complain(fmt.Errorf("can't fill: %w", err))
		return
	}
	f.board = board
	f.advance()
	for _, event := range f.typedAhead {
		f.app.Handle(event)
	}
}

func (f *filling) advance() {
	if f.shown == len(f.board.Passes) {
		f.finish()
		return
	}
	f.shown++
	f.nextPassAt = f.app.Now().Add(passTime)
	f.say(fmt.Sprintf("Pass %d of %d: %s", f.shown, len(f.board.Passes), f.board.Passes[f.shown-1].Name))
}

func (f *filling) finish() {
	if f.level() != f.before {
		f.draft.Undo() // The roll before.
	}
	f.draft.Apply(f.cursor, draft.Become(f.board.Level))
	f.after = f.level()
	f.lastFill = f.roll
	f.judge.Suggest(f.board.Solution)
	f.rest()
	summary := fmt.Sprintf("Filled (%s, seed %d)", f.options.Difficulty, f.options.Seed)
	if f.board.Note != "" {
		summary += ", with " + f.board.Note
	}
	f.say(summary + ". Ctrl-F rolls another, u undoes it.")
}

func (f *filling) preview() *levels.Level {
	if f.shown == 0 {
		return f.level()
	}
	return f.board.Passes[f.shown-1].Level
}

func (f *filling) hints() []ui.Hint { return []ui.Hint{{Key: "Esc", Does: "cancel the auto-fill"}} }
