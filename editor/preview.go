package editor

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"pacmaze/editor/internal/display"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// previewMode shows auto-filled boards in the draft's place, until one is kept or the preview is cancelled. It is
// the console's base mode meanwhile, so that dialogs and games return to it.
type previewMode struct {
	*autoFill

	styles   []spec.Style
	rolls    []fillRequest
	at       int // The index of the roll that is shown.
	results  map[fillRequest]fillResult
	stop     func()
	percent  *atomic.Int64 // The generator's progress, which it writes from its goroutine.
	redrawAt time.Time
}

func (a *autoFill) openPreview(first fillRequest) {
	p := &previewMode{autoFill: a, results: map[fillRequest]fillResult{}, stop: func() {}}
	a.con.baseMode = p
	a.con.endMode()
	p.add(first)
}

func (p *previewMode) roll() fillRequest { return p.rolls[p.at] }

func (p *previewMode) add(r fillRequest) {
	if !slices.Contains(p.styles, r.style) {
		p.styles = stylesFor(r, p.work.Selecting())
	}
	p.rolls = append(p.rolls, r)
	p.showRoll(len(p.rolls) - 1)
}

func (p *previewMode) another() {
	r := p.roll()
	r.seed = variant.NewSeed()
	p.add(r)
}

func (p *previewMode) next() {
	if p.at < len(p.rolls)-1 {
		p.showRoll(p.at + 1)
	} else {
		p.another()
	}
}

// setStyle changes the current roll and keeps its seed, so that cycling through the styles leads back to the same
// board. setDifficulty does likewise.
func (p *previewMode) setStyle(style spec.Style) {
	p.rolls[p.at].style = style
	p.showRoll(p.at)
}

func (p *previewMode) setDifficulty(difficulty spec.Difficulty) {
	p.rolls[p.at].difficulty = difficulty
	p.showRoll(p.at)
}

// cycle returns the choice that is some places after the current one, wrapping round at the ends.
func cycle[T comparable](choices []T, current T, places int) T {
	return choices[(slices.Index(choices, current)+places+len(choices))%len(choices)]
}

// showRoll shows the i-th roll, building it in the background if needed. The previous board stays on the screen
// meanwhile.
func (p *previewMode) showRoll(i int) {
	p.stop()
	p.at = i
	r := p.roll()
	if built, known := p.results[r]; known {
		p.receive(built)
		return
	}
	percent := new(atomic.Int64)
	p.percent = percent
	p.awaitRedraw()
	p.stop = p.app.Go(func(ctx context.Context) func() {
		built := r.build(ctx, func(done, total int) {
			percent.Store(max(percent.Load(), int64(99*done/max(total, 1)))) // Never backwards, though a style may restart.
		})
		built.board.Passes = nil
		return func() { p.receive(built) }
	})
}

// awaitRedraw schedules a frame, so that the progress moves while the generator runs.
func (p *previewMode) awaitRedraw() { p.redrawAt = p.app.Now().Add(passTime) }

func (p *previewMode) timer() timer { return timer{p.redrawAt, p.awaitRedraw} }

func (p *previewMode) receive(built fillResult) {
	p.redrawAt = time.Time{}
	p.results[built.fillRequest] = built
	p.work.Preview = built.board.Level
	if built.err == nil {
		p.work.View.Reveal(built.focus())
	}
	p.con.changed()
	if replay := p.con.takeQueued(); built.err == nil { // Without a board, the queued input is dropped.
		replay()
		p.con.changed()
	}
}

// finish makes a command wait for the board that is being built, unless it leaves or asks for another board.
func (p *previewMode) finish(next call) bool {
	_, ready := p.results[p.roll()]
	return ready || next.name == "q" || next.name == "fill"
}

// setLevel replaces the previewed level, when a test-play has improved its solution.
func (p *previewMode) setLevel(level *levels.Level) {
	built := p.results[p.roll()]
	built.board.Level = level
	p.results[p.roll()] = built
	p.work.Preview = level
}

// close ends the preview, and leaves the draft, the cursor and the selection as they were.
func (p *previewMode) close() {
	p.stop()
	p.work.Preview = nil
	p.con.baseMode = drawMode{p.editor}
	p.work.MoveTo(p.work.Cursor)
	p.con.endMode()
}

func (p *previewMode) drop() {
	p.close()
	p.con.notify("Auto-fill cancelled: the map is as it was.")
}

func (p *previewMode) keep() {
	p.close()
	if built := p.results[p.roll()]; built.err == nil {
		p.apply(built)
	}
}

func (p *previewMode) keys() ui.KeyTable {
	r := p.roll()
	keys := ui.KeyTable{
		{Key: ui.Enter, Label: "keep", Help: "Keeps the board, as one step of undo. So does :w, or a command that edits"},
		{Key: ui.Esc, Also: []ui.Key{'u'}, Label: "cancel", Help: "Back to the map as it was", Do: p.drop},
		{Key: ui.Right, Also: []ui.Key{ui.Space}, Label: "another", Do: p.next,
			Help: "The next roll, or a new one. Ctrl-F always rolls a new one"},
		{Key: ui.Left, Label: "earlier", Help: "The roll before", Do: func() { p.showRoll(max(p.at-1, 0)) }},
		{Key: 's', Also: []ui.Key{ui.Down}, Label: "style", Do: func() { p.setStyle(cycle(p.styles, r.style, 1)) },
			Help: "The next style; ↑ and ↓ go both ways"},
		{Key: ui.Up, Do: func() { p.setStyle(cycle(p.styles, r.style, -1)) }},
		{Key: 'd', Label: "difficulty", Do: func() { p.setDifficulty(cycle(spec.Difficulties(), r.difficulty, 1)) },
			Help: "The next difficulty"},
		{Key: ui.Ctrl('p'), Label: "play", Help: "Plays the board; :solve shows its solution"},
		{Key: ui.Ctrl('f'), Do: p.another},
		{Shown: "Shift+arrows", Help: "Scroll a large map, as do PageUp, PageDown and the wheel"},
		{Key: '?', Label: "help", Do: func() { p.app.Help(p.help()...) }},
	}
	if p.results[r].err != nil {
		keys = slices.DeleteFunc(keys, func(c ui.Command) bool { return c.Key == ui.Enter || c.Key == ui.Ctrl('p') })
	}
	return keys
}

func (p *previewMode) help() []ui.Section {
	styles := ui.Section{Title: "Styles"}
	for _, style := range p.styles {
		styles.Hints = append(styles.Hints, ui.Hint{Key: string(style), Does: spec.Summary(style)})
	}
	return []ui.Section{p.keys().Section("Auto-fill's preview"), styles}
}

func (p *previewMode) handle(event ui.Event) {
	built, ready := p.results[p.roll()]
	mouse, isMouse := event.(ui.Mouse)
	key, _ := event.(ui.Key)
	switch {
	case isMouse:
		if !p.work.View.ScrollBy(mouse) && mouse.Action == ui.Press {
			p.panel.Press(mouse)
		}
	case !ready:
		p.con.queue(event)
	case p.work.View.ScrollKey(key), p.con.keys("panel", "view").Handle(key), built.err != nil:
	case key == ui.Enter:
		p.keep()
	default:
		p.con.keys(":play", ":w").Handle(key)
	}
}

func (p *previewMode) show(f *display.Frame) {
	r := p.roll()
	built, ready := p.results[r]
	f.Preview = &display.Preview{
		Command: r.command(), Roll: p.at + 1, Rolls: len(p.rolls), About: spec.Summary(r.style),
		Styles:       controls(p.styles, r.style, p.setStyle),
		Difficulties: controls(spec.Difficulties(), r.difficulty, p.setDifficulty),
	}
	f.Busy = !ready || built.err != nil
	switch {
	case f.Notice.Text != "":
	case !ready:
		f.Notice.Text = fmt.Sprintf("Building… %d%%", p.percent.Load())
	case built.err != nil:
		f.Notice = display.Notice{Text: built.err.Error() + ". ↑↓ pick another style.", IsBad: true}
	default:
		f.Notice = p.describe(built)
	}
}

// describe says what Enter would do to the map. It is shown as a warning if something would be removed.
func (p *previewMode) describe(built fillResult) display.Notice {
	notice := display.Notice{Text: built.describe("This")}
	if built.removed() != "" {
		notice = display.Notice{Text: built.describe("Keeping this"), IsBad: true}
	} else if built.style == spec.Vaults && p.styles[0] == spec.Vaults {
		notice.Text += " s shows other styles."
	}
	if built.before != p.work.Level() {
		notice.Text = "In the last fill's place. " + notice.Text
	}
	return notice
}

// controls returns a button for each of some choices.
func controls[T ~string](choices []T, chosen T, choose func(T)) (buttons []display.Control) {
	for _, choice := range choices {
		buttons = append(buttons, display.Control{
			Hint: ui.Hint{Does: string(choice)}, On: choice == chosen, Press: func() { choose(choice) },
		})
	}
	return buttons
}
