// Package puzzle holds the screens of the turn-based game.
//
// The main screen, puzzle, plays one map. Its game is a replay.History, which gives undo and redo. Every change of
// position goes through puzzle.changed, which saves the attempt for CONTINUE and starts the check for a lost
// position. That check, hints and the search for par run in the background, through App.Go.
//
// A series leads from one built-in or pack puzzle to the next, and ends in a summary. A generated puzzle has a
// screen to wait on first.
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
	"pacmaze/internal/record/saves"
	"pacmaze/internal/render"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
	"pacmaze/scores"
)

const (
	thinkingTime  = 4 * time.Second // Bounds the search for a hint or for par.
	ghostFreeTime = 2 * time.Second // Bounds a second one for a hint, which leaves the ghosts out.
)

// puzzleSpec is a map and what is known about it.
type puzzleSpec struct {
	level        *levels.Level
	seed         uint64
	label        string                // Under the title.
	solution     game.Moves            // The shortest known.
	fewest       bool                  // The solution is proved to be the shortest.
	searched     bool                  // The solution comes from a long search, so no other is started.
	achievements []variant.Achievement // What a win adds to the player's counts and streaks.
	origin       saves.Origin
	caption      func(*game.State) string
	next         func() ui.Screen // The screen that follows a win, if any.
	onWin        func(game.Moves) // If it is set, it gets the moves of each win.
}

type puzzle struct {
	puzzleSpec
	app      *ui.App
	results  profile.ResultStore
	table    variant.Category
	autosave *profile.Autosave
	game     *replay.History
	display  render.Display
	glide    *glide

	clickAnim *clickAnimation
	picked    *levels.Cell // The box that was clicked.
	hints     hintState
	loss      lossWatch

	hintTime time.Duration // How long the search for a hint may take.

	headline    string
	headlineEnd time.Time
	advice      string
	hinted      bool // A hint has shown a move since the puzzle was opened.
	moved       bool // The position has changed since the puzzle was opened.
	newBest     bool // The latest win beat the player's own record.
	beaten      int  // The length of the best known solution, if the latest win was shorter.

	cancelHint, cancelPar func()
	cancelLossCheck       func() // Nil unless a check is running.
}

// Start opens a puzzle that has passed its checks, or a pack's first unsolved one.
func Start(app *ui.App, player *profile.Profile, from variant.Source, seed uint64) ui.Screen {
	if from.Kind == variant.PackKind {
		return packSeries(app, player, from, seed).resume()
	}
	return openPuzzleSpec(app, player, puzzleSpec{level: from.Level(1), seed: seed})
}

// TestPlay opens the editor's draft, with its solution if one is known.
func TestPlay(app *ui.App, level *levels.Level, solution game.Moves, onWin func(game.Moves)) ui.Screen {
	return newPuzzle(app, profile.TestPlay(), puzzleSpec{level: level, solution: solution, onWin: onWin})
}

func newPuzzle(app *ui.App, results profile.ResultStore, spec puzzleSpec) *puzzle {
	p := &puzzle{puzzleSpec: spec, app: app, results: results, autosave: results.Autosave(nil), hintTime: thinkingTime}
	p.table = variant.Single(spec.level).Category()
	p.game = replay.NewHistory(spec.level, spec.seed)
	p.cancelHint, p.cancelPar = func() {}, func() {}
	if !spec.searched {
		p.findSolution()
	}
	return p
}

// findSolution shows the level's stored solution as soon as it has been replayed, and then looks for a shorter one.
func (p *puzzle) findSolution() {
	start := p.game.Start()
	p.cancelPar = p.app.Go(func(ctx context.Context) func() {
		stored := solver.StoredSolution(ctx, start)
		return func() {
			p.offerSolution(stored, false)
			p.cancelPar = FindPar(p.app, start, func(found solver.Answer) { p.offerSolution(found.Moves, found.Fewest) })
		}
	})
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

// offerSolution keeps a solution if it is shorter than the known one, or proved to be the shortest.
func (p *puzzle) offerSolution(solution game.Moves, fewest bool) {
	if len(solution) > 0 && (p.solution == nil || len(solution) < len(p.solution) || fewest) {
		p.solution, p.fewest = solution, fewest
	}
}

func (p *puzzle) Close() {
	p.cancelHint()
	p.cancelPar()
	if p.cancelLossCheck != nil {
		p.cancelLossCheck()
	}
	if !p.moved {
		return
	}
	p.autosave.Leave()
	if result := p.game.Status; result == game.Fell || result == game.Caught {
		p.results.KeepReplay(p.game.Playthrough()) // Kept only on leaving: until then the loss can be undone.
	}
}

func (p *puzzle) Handle(event ui.Event) {
	if p.glide != nil {
		p.glide.age = p.app.Now().Sub(p.glide.start)
	}
	_, isKey := event.(ui.Key)
	mouse, isMouse := event.(ui.Mouse)
	pressed := isMouse && mouse.Action == ui.Press
	if isKey || pressed || p.clickAnim != nil && !p.clickAnim.catchUp(p.app.Now()) {
		p.clickAnim = nil
	}
	if !p.app.Now().Before(p.headlineEnd) {
		p.headline = ""
	}
	switch {
	case p.handleScrolling(event):
	case pressed:
		p.click(mouse)
	case event == codeKey && p.offersCode():
		p.results.CopyCode(p.game.Playthrough())
	case isKey:
		p.press(keys.Of(p.app).Action(keys.Puzzle, event))
	}
}

// codeKey copies the run code of a win.
const codeKey = ui.Key('x')

// offersCode reports whether codeKey works. A code of a generated puzzle would name a level that nobody has.
func (p *puzzle) offersCode() bool {
	isFree := keys.Of(p.app).Action(keys.Puzzle, codeKey) == ""
	return isFree && p.game.Status == game.Won && p.results.Ranks() && p.origin.Generated == ""
}

// scrolls reports whether the board is larger than the part that is shown.
func (p *puzzle) scrolls() bool { return p.display.Visible() != p.level.Size() }

// handleScrolling scrolls a large board, and reports whether the event was one that does so.
func (p *puzzle) handleScrolling(event ui.Event) bool {
	const keyCells, wheelCells = 2, 3
	if !p.scrolls() {
		return false
	}
	key, _ := event.(ui.Key)
	mouse, _ := event.(ui.Mouse)
	visible := p.display.Visible()
	// The pages and the wheel go up and down, or sideways on a board that is only too wide.
	forward, page := levels.Down, visible.Height-1
	if visible.Height == p.level.Size().Height {
		forward, page = levels.Right, visible.Width-1
	}
	var cells int
	switch {
	case key <= ui.ShiftUp && key >= ui.ShiftRight:
		forward, cells = key.Arrow(), keyCells
	case key == ui.PageDown:
		cells = page
	case key == ui.PageUp:
		cells = -page
	case mouse.Action == ui.WheelDown:
		cells = wheelCells
	case mouse.Action == ui.WheelUp:
		cells = -wheelCells
	default:
		return false
	}
	step := levels.Cell{}.Add(forward)
	p.display.Scroll(cells*step.X, cells*step.Y)
	return true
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
		p.goBack()
	case keys.Retry:
		if p.game.Retry() {
			p.jumped()
		}
	case keys.Hint:
		p.hint()
	case keys.Continue:
		if p.game.Status == game.Won && p.next != nil {
			p.app.Replace(p.next())
		} else if p.game.Status == game.Won {
			p.app.Pop()
		}
	case keys.Menu:
		p.app.Pop()
	case keys.Quit:
		p.app.IgnoreEnter()
		p.app.Quit()
	case keys.View, keys.Sound:
		hud.HandleViewOrSound(p.app, &p.display, action)
	case keys.Help:
		p.app.Help(puzzleHelp(p.app)...)
	default:
		if d := keys.Dir(action); d != levels.None {
			p.display.FollowPlayer() // Even if the move is blocked.
			p.move(game.Move(d))
		}
	}
}

// changed is called after every change of position. It drops what was said about the position before.
func (p *puzzle) changed() {
	p.cancelHint()
	p.headline, p.advice = "", ""
	p.glide = nil
	p.picked = nil
	p.display.FollowPlayer()
	p.saveAttempt()
	p.watchForLoss()
}

// jumped is called in place of changed after an undo, a redo or a retry, which also end the hint on show.
func (p *puzzle) jumped() {
	p.hints.forget()
	p.changed()
}

// move plays some moves, which one undo takes back together.
func (p *puzzle) move(moves ...game.Input) {
	var events []game.Event
	made := 0
	for _, in := range moves {
		if outcome := p.game.Move(in); outcome.Stepped {
			p.hints.follow(in, p.game.State, outcome.Events)
			events = append(events, outcome.Events...)
			made++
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
	// Repeated events get one sound, or all the pushes of a click would be heard at once.
	heard := slices.CompactFunc(slices.Clone(events), func(a, b game.Event) bool { return a.Kind == b.Kind })
	p.app.Play(sound.OfStep(p.game.State, heard)...)
	for _, event := range events {
		if line := hud.Headline(event); line != "" {
			p.headline, p.headlineEnd = line, p.app.Now().Add(hud.HeadlineTime)
		}
	}
	if p.headline != "" {
		p.app.Bell()
	}
	if p.game.Status == game.Won {
		p.won()
	}
}

func (p *puzzle) won() {
	if p.onWin != nil {
		p.onWin(p.game.Played())
	}
	p.beaten = 0
	if p.game.Moves < len(p.solution) {
		p.beaten = len(p.solution)
	}
	p.offerSolution(p.game.Played(), false)
	p.autosave.Solved(p.table)
	result := scores.PuzzleWin{Moves: p.game.Moves, Score: p.game.Score}
	best, before := p.results.Scores().Best(p.table)
	p.newBest = before && (result.Moves < best.Moves || result.Score > best.Score)
	p.results.WinPuzzle(p.game.Playthrough(), p.hinted, p.achievements, func(err error) {
		if err != nil {
			p.advice = "Could not save the result: " + err.Error()
		}
	})
}

// par returns the panel's line for the shortest known solution, which is called PAR only if it is proved the
// shortest.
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
