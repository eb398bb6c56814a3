package play

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/internal/keys"
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/solver"
	"pacmaze/internal/sound"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

// thinkingTime bounds the search for a hint or for par.
const thinkingTime = 4 * time.Second

// puzzleSpec is a map and what is known about it.
type puzzleSpec struct {
	level    *levels.Level
	seed     uint64
	label    string         // Under the title.
	solution game.Moves     // The shortest known.
	fewest   bool           // The solution is proved the shortest.
	searched bool           // There is no use in looking for a shorter one.
	marks    []profile.Mark // What a win earns.
	caption  func(*game.State) string
	next     func() ui.Screen // Where c leads after a win.
}

// puzzle is the screen of a turn-based game.
type puzzle struct {
	puzzleSpec
	app     *ui.App
	keeper  profile.Keeper
	table   scores.Table
	slot    profile.Slot
	game    *replay.History
	display board.Display
	glide   *glide

	headline   string
	advice     string
	plan       game.Moves // Wins from here, if a hint has found that.
	hinting    bool       // The plan's first move is shown.
	hinted     bool       // A hint has shown a move since the puzzle was opened.
	touched    bool       // The position has changed since then.
	newBest    bool
	cancelHint func()
	cancelPar  func()
}

func newPuzzle(app *ui.App, keeper profile.Keeper, spec puzzleSpec) *puzzle {
	p := &puzzle{puzzleSpec: spec, app: app, keeper: keeper, slot: keeper.NewSlot(), table: scores.Table(spec.level.Fingerprint())}
	p.game = replay.NewHistory(spec.level, spec.seed)
	p.cancelHint, p.cancelPar = func() {}, func() {}
	if start := p.game.Start(); !spec.searched {
		p.cancelPar = app.Go(func(ctx context.Context) func() {
			ctx, stop := context.WithTimeout(ctx, thinkingTime)
			defer stop()
			answer := solver.Solve(ctx, start, solver.Options{})
			return func() { p.learn(answer.Moves, answer.Fewest) }
		})
	}
	return p
}

// learn takes a solution, if it is better than the one known.
func (p *puzzle) learn(solution game.Moves, fewest bool) {
	if len(solution) > 0 && (p.solution == nil || len(solution) < len(p.solution) || fewest) {
		p.solution, p.fewest = solution, fewest
	}
}

func (p *puzzle) Close() {
	p.cancelHint()
	p.cancelPar()
	if !p.touched {
		return
	}
	p.slot.Leave()
	if result := p.game.Result; result == game.Fell || result == game.Caught {
		p.keeper.KeepReplay(p.game.Recording()) // Only now, since a loss may be undone.
	}
}

func (p *puzzle) Handle(event ui.Event) {
	p.glideOn()
	switch action := keys.Of(p.app).Action(keys.Puzzle, event); action {
	case keys.Undo:
		if p.game.Undo() {
			p.changed(nil)
		}
	case keys.Retry:
		if p.game.Retry() {
			p.changed(nil)
		}
	case keys.Hint:
		p.hint()
	case keys.Continue:
		if p.game.Result == game.Won && p.next != nil {
			p.app.Replace(p.next())
		} else if p.game.Result == game.Won {
			p.app.Pop()
		}
	case keys.Menu:
		p.app.Pop()
	case keys.Quit:
		p.app.IgnoreEnter()
		p.app.Quit()
	case keys.View, keys.Sound:
		adjust(p.app, &p.display, action)
	case keys.Help:
		p.app.Help(puzzleHelp(p.app)...)
	default:
		p.move(game.Move(keys.Dir(action)))
	}
}

// changed forgets what was said about the position before.
func (p *puzzle) changed(plan game.Moves) {
	p.cancelHint()
	p.headline, p.advice, p.plan, p.hinting = "", "", plan, false
	p.glide = nil
	p.keep()
}

func (p *puzzle) move(in game.Input) {
	outcome := p.game.Move(in)
	if !outcome.Stepped {
		return
	}
	if len(p.plan) > 0 && p.plan[0] == in {
		p.changed(p.plan[1:]) // Keeping to one plan keeps hints from leading in circles.
	} else {
		p.changed(nil)
	}
	p.app.Play(sound.OfStep(p.game.State, outcome.Events)...)
	p.glide = newGlide(p.app.Now(), p.game.State, outcome.Events)
	for _, event := range outcome.Events {
		if line := headline(event); line != "" {
			p.headline = line
			p.app.Bell()
		}
	}
	if p.game.Result == game.Won {
		p.won()
	}
}

func (p *puzzle) won() {
	p.learn(p.game.Played(), false)
	p.keeper.KeepReplay(p.game.Recording())
	p.slot.Solved(p.table)
	result := scores.Result{Moves: p.game.Moves, Score: p.game.Score}
	best, before := p.keeper.Best(p.table)
	p.newBest = before && (result.Moves < best.Moves || result.Score > best.Score)
	changes := []scores.Change{scores.PutResult(p.table, result)}
	if p.hinted {
		changes[0] = scores.PutHintedResult(p.table, result)
	}
	for _, mark := range p.marks {
		changes = append(changes, mark.Put())
	}
	for _, change := range changes {
		p.keeper.Save("the result", change, func(err error) {
			if err != nil {
				p.advice = "Could not save the result: " + err.Error()
			}
		})
	}
}

func (p *puzzle) hint() {
	if p.game.Result == game.Won {
		return
	}
	if len(p.plan) > 0 {
		p.showHint(solver.Hint{Result: solver.Solved, Moves: p.plan})
		return
	}
	p.cancelHint()
	p.advice = "Thinking…"
	start, played, known := p.game.Start(), p.game.Played(), p.solution
	p.cancelHint = p.app.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, thinkingTime)
		defer stop()
		hint := solver.Advise(ctx, start, played, known)
		return func() { p.showHint(hint) }
	})
}

func (p *puzzle) showHint(hint solver.Hint) {
	switch {
	case hint.Result == solver.Solved:
		p.plan, p.hinting, p.hinted = hint.Moves, true, true
		if len(p.game.Played()) > 0 {
			p.keep()
		}
		p.advice = fmt.Sprintf("Hint: go %v. That way wins in %s.", hint.Moves[0].Dir(), text.Count(len(hint.Moves), "move"))
	case hint.Result == solver.Unknown:
		p.advice = "No hint: the search found neither a way to win nor proof that there is none."
	case hint.Undo > 0:
		p.advice = "This map can no longer be won: undo " + text.Count(hint.Undo, "move") + "."
		if !hint.UndoExact {
			p.advice += " Fewer may do."
		}
	case len(p.game.Played()) == 0:
		p.advice = "This map can't be won at all."
	default:
		p.advice = "This map can no longer be won, and no earlier position is known to be better."
	}
}

// par names the shortest known solution for what it is.
func (p *puzzle) par() string {
	switch {
	case p.solution == nil:
		return ""
	case p.fewest:
		return fmt.Sprint("PAR   ", len(p.solution))
	}
	return fmt.Sprint("BEST KNOWN ", len(p.solution))
}

func (p *puzzle) title() string { return cmp.Or(p.level.Title, "Puzzle") }
