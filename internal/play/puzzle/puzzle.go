// Package puzzle holds the screens of the turn-based game: a map in play with its
// hints and clicks, a series and its summary, and the wait for a generated one.
package puzzle

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/render"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
	"pacmaze/scores/store"
)

const (
	thinkingTime = 4 * time.Second // Bounds the search for a hint or for par.
	blindTime    = 2 * time.Second // Bounds a second one for a hint, which leaves the ghosts out.
)

// puzzleSpec is a map and what is known about it.
type puzzleSpec struct {
	level    *levels.Level
	seed     uint64
	label    string         // Under the title.
	solution game.Moves     // The shortest known.
	fewest   bool           // The solution is proved the shortest.
	searched bool           // There is no use in looking for a shorter one.
	marks    []profile.Mark // What a win earns.
	origin   profile.Origin
	caption  func(*game.State) string
	next     func() ui.Screen // Where c leads after a win.
	onWin    func(game.Moves) // If it is set, it gets the moves of each win.
}

// puzzle is the screen of a turn-based game.
type puzzle struct {
	puzzleSpec
	app     *ui.App
	keeper  profile.ResultStore
	table   variant.Category
	slot    profile.Slot
	game    *replay.History
	display render.Display
	glide   *glide

	stroll *stroll
	picked *levels.Cell // The box that was clicked.
	guide  guidance

	patience time.Duration // With the search for a hint.

	headline    string
	headlineEnd time.Time
	advice      string
	hinted      bool // A hint has shown a move since the puzzle was opened.
	touched     bool // The position has changed since then.
	newBest     bool
	cancelHint  func()
	cancelPar   func()
}

// Start opens a puzzle that has passed its checks, or a pack's first unsolved one.
func Start(player *profile.Profile, from variant.Source, seed uint64) ui.Screen {
	if from.Kind == variant.PackKind {
		return packSeries(player, from, seed).resume()
	}
	return ownPuzzle(player, puzzleSpec{level: from.Level(1), seed: seed})
}

// TestPlay opens the editor's draft, with its solution if one is known.
func TestPlay(app *ui.App, level *levels.Level, solution game.Moves, onWin func(game.Moves)) ui.Screen {
	return newPuzzle(app, profile.TestPlay(), puzzleSpec{level: level, solution: solution, onWin: onWin})
}

func newPuzzle(app *ui.App, keeper profile.ResultStore, spec puzzleSpec) *puzzle {
	p := &puzzle{puzzleSpec: spec, app: app, keeper: keeper, slot: keeper.NewSlot(), table: variant.Single(spec.level).Category()}
	p.game, p.patience = replay.NewHistory(spec.level, spec.seed), thinkingTime
	p.cancelHint, p.cancelPar = func() {}, func() {}
	if !spec.searched {
		p.cancelPar = FindPar(app, p.game.Start(), func(answer solver.Answer) { p.learn(answer.Moves, answer.Fewest) })
	}
	return p
}

// FindPar looks in the background for a puzzle's shortest solution.
func FindPar(app *ui.App, start *game.State, found func(solver.Answer)) (cancel func()) {
	return app.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, thinkingTime)
		defer stop()
		answer := solver.Solve(ctx, start, solver.Options{})
		return func() { found(answer) }
	})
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
	_, isKey := event.(ui.Key)
	mouse, isMouse := event.(ui.Mouse)
	pressed := isMouse && mouse.Action == ui.Press
	if isKey || pressed || p.stroll != nil && !p.stroll.catchUp(p.app.Now()) {
		p.stroll = nil
	}
	if !p.app.Now().Before(p.headlineEnd) {
		p.headline = ""
	}
	if pressed {
		p.click(mouse)
	} else if isKey {
		p.press(keys.Of(p.app).Action(keys.Puzzle, event))
	}
}

func (p *puzzle) press(action ui.Action) {
	if p.picked != nil {
		p.picked, p.advice = nil, ""
	}
	switch action {
	case keys.Undo:
		if p.game.Undo() {
			p.jumped()
		}
	case keys.Redo:
		if p.game.Redo() {
			p.jumped()
		}
	case keys.Rescue:
		p.rescue()
	case keys.Retry:
		if p.game.Retry() {
			p.jumped()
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
		hud.Adjust(p.app, &p.display, action)
	case keys.Help:
		p.app.Help(puzzleHelp(p.app)...)
	default:
		p.move(game.Move(keys.Dir(action)))
	}
}

// changed forgets what was said about the position before.
func (p *puzzle) changed() {
	p.cancelHint()
	p.headline, p.advice, p.glide, p.picked = "", "", nil, nil
	p.keep()
}

// jumped is changed for a position that no new move led to.
func (p *puzzle) jumped() {
	p.guide.forget()
	p.changed()
}

// move makes some moves, as one step to undo.
func (p *puzzle) move(moves ...game.Input) {
	var events []game.Event
	made := 0
	for _, in := range moves {
		if outcome := p.game.Move(in); outcome.Stepped {
			p.guide.follow(in, p.game.State, outcome.Events)
			events, made = append(events, outcome.Events...), made+1
		}
	}
	if made == 0 {
		return
	}
	p.game.Join(made)
	p.changed()
	if made == 1 {
		p.glide = &glide{Motion: motion.Glide(p.game.State, events), start: p.app.Now()}
	}
	// A sound for each of a click's pushes would come all at once.
	p.app.Play(sound.OfStep(p.game.State, slices.CompactFunc(slices.Clone(events), func(a, b game.Event) bool { return a.Kind == b.Kind }))...)
	for _, event := range events {
		if line := hud.Headline(event); line != "" {
			p.headline, p.headlineEnd = line, p.app.Now().Add(hud.HeadlineTime)
		}
	}
	if p.headline != "" {
		p.app.Bell()
	}
	if p.game.Result == game.Won {
		p.won()
	}
}

func (p *puzzle) won() {
	if p.onWin != nil {
		p.onWin(p.game.Played())
	}
	p.learn(p.game.Played(), false)
	p.keeper.KeepReplay(p.game.Recording())
	p.slot.Solved(p.table)
	result := store.Result{Moves: p.game.Moves, Score: p.game.Score}
	best, before := p.keeper.Standings().Best(p.table)
	p.newBest = before && (result.Moves < best.Moves || result.Score > best.Score)
	changes := []store.Change{store.PutResult(p.table, result)}
	if p.hinted {
		changes[0] = store.PutHintedResult(p.table, result)
	}
	for _, mark := range p.marks {
		changes = append(changes, mark.Put())
	}
	p.keeper.Save("the result", func(err error) {
		if err != nil {
			p.advice = "Could not save the result: " + err.Error()
		}
	}, changes...)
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
