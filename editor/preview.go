package editor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"pacmaze/editor/internal/display"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/ui"
)

// preview is the mode in which auto-fills are shown in the draft's place, until one is kept.
// The console rests in it, so that the command line and dialogs lead back here.
type preview struct {
	*autoFill
	drawing mode // To rest in afterwards.

	styles     []spec.Style
	rolls      []roll
	at         int
	outcomes   map[roll]outcome
	stop       func()
	percent    *atomic.Int64 // Of the work on the roll, which on a large map takes a while.
	redrawAt   time.Time
	typedAhead []ui.Event // From a key that needs the board, until that is there.
}

func openPreview(a *autoFill, first roll) {
	p := &preview{autoFill: a, drawing: a.con.resting, outcomes: map[roll]outcome{}, stop: func() {}}
	p.styles = stylesFor(first.before)
	first.style = cmp.Or(first.style, p.styles[0])
	a.con.resting = p
	a.con.rest()
	p.add(first)
}

func (p *preview) roll() roll { return p.rolls[p.at] }

func (p *preview) add(r roll) {
	p.rolls = append(p.rolls, r)
	p.turnTo(len(p.rolls) - 1)
}

func (p *preview) another() {
	r := p.roll()
	r.seed = variant.NewSeed()
	p.add(r)
}

func (p *preview) onward() {
	if p.at < len(p.rolls)-1 {
		p.turnTo(p.at + 1)
	} else {
		p.another()
	}
}

// The style and the difficulty change a roll in its place, with its seed, so that going round leads back to it.
func (p *preview) setStyle(style spec.Style) {
	p.rolls[p.at].style = style
	p.turnTo(p.at)
}

func (p *preview) setDifficulty(difficulty spec.Difficulty) {
	p.rolls[p.at].difficulty = difficulty
	p.turnTo(p.at)
}

// moved returns the choice so many places on from one, going round.
func moved[T comparable](choices []T, current T, places int) T {
	return choices[(slices.Index(choices, current)+places+len(choices))%len(choices)]
}

// turnTo shows the i-th roll. The board before it stays in view while it is built.
func (p *preview) turnTo(i int) {
	p.stop()
	p.at = i
	r := p.roll()
	if built, known := p.outcomes[r]; known {
		p.arrive(built)
		return
	}
	percent := new(atomic.Int64)
	p.percent = percent
	p.awaitRedraw()
	p.stop = p.app.Go(func(ctx context.Context) func() {
		built := r.build(ctx, func(done, total int) {
			percent.Store(max(percent.Load(), int64(99*done/max(total, 1)))) // A style may start over.
		})
		built.board.Passes = nil
		return func() { p.arrive(built) }
	})
}

func (p *preview) awaitRedraw() { p.redrawAt = p.app.Now().Add(passTime) }

func (p *preview) alarm() alarm { return alarm{p.redrawAt, p.awaitRedraw} }

func (p *preview) arrive(built outcome) {
	p.redrawAt = time.Time{}
	typed := p.typedAhead
	p.outcomes[built.roll], p.work.Preview, p.typedAhead = built, built.board.Level, nil
	if built.err == nil {
		p.judge.Suggest(built.board.Solution)
		p.work.View.Reveal(built.focus())
	}
	p.changed()
	if built.err == nil && p.con.mode == p { // Otherwise the keys have lost what they were meant for.
		for _, event := range typed {
			p.app.Handle(event)
		}
	}
}

// close leaves the draft, its cursor and its selection as they were.
func (p *preview) close() {
	p.stop()
	p.work.Preview, p.con.resting = nil, p.drawing
	p.work.MoveTo(p.work.Cursor)
	p.con.rest()
}

func (p *preview) drop() {
	p.close()
	p.con.say("Auto-fill cancelled: the map is as it was.")
}

func (p *preview) keep() {
	p.close()
	if built := p.outcomes[p.roll()]; built.err == nil {
		p.take(built)
	}
}

func (p *preview) keys() ui.KeyTable {
	r := p.roll()
	keys := ui.KeyTable{
		{Key: ui.Enter, Label: "keep", Help: "Keeps the board, as one step of undo. So does :w, or a command that edits"},
		{Key: ui.Esc, Also: []ui.Key{'u'}, Label: "cancel", Help: "Back to the map as it was", Do: p.drop},
		{Key: ui.Right, Also: []ui.Key{ui.Space}, Label: "another", Help: "The next roll, or a new one. Ctrl-F always rolls a new one", Do: p.onward},
		{Key: ui.Left, Label: "earlier", Help: "The roll before", Do: func() { p.turnTo(max(p.at-1, 0)) }},
		{Key: 's', Also: []ui.Key{ui.Down}, Label: "style", Help: "The next style; ↑ and ↓ go both ways", Do: func() { p.setStyle(moved(p.styles, r.style, 1)) }},
		{Key: ui.Up, Do: func() { p.setStyle(moved(p.styles, r.style, -1)) }},
		{Key: 'd', Label: "difficulty", Help: "The next difficulty", Do: func() { p.setDifficulty(moved(spec.Difficulties(), r.difficulty, 1)) }},
		{Key: ui.Ctrl('p'), Label: "play", Help: "Plays the board; :solve shows its solution"},
		{Key: ui.Ctrl('f'), Do: p.another},
		{Shown: "Shift+arrows", Help: "Scroll a large map, as do PageUp, PageDown and the wheel"},
		{Key: '?', Label: "help", Do: func() { p.app.Help(p.help()...) }},
	}
	if len(p.typedAhead) > 0 { // The letters are part of what is being typed.
		for i := range keys {
			keys[i].Also, keys[i].Do = nil, nil
		}
		keys[1].Do = p.drop
	} else if p.outcomes[r].err != nil {
		keys = slices.DeleteFunc(keys, func(c ui.Command) bool { return c.Key == ui.Enter || c.Key == ui.Ctrl('p') })
	}
	return keys
}

func (p *preview) help() []ui.Section {
	styles := ui.Section{Title: "Styles"}
	for _, style := range p.styles {
		styles.Hints = append(styles.Hints, ui.Hint{Key: string(style), Does: spec.Summary(style)})
	}
	return []ui.Section{p.keys().Section("Auto-fill's preview"), styles}
}

func (p *preview) handle(event ui.Event) {
	built, ready := p.outcomes[p.roll()]
	mouse, isMouse := event.(ui.Mouse)
	key, _ := event.(ui.Key)
	switch {
	case isMouse:
		if !p.work.View.ScrollBy(mouse) && mouse.Action == ui.Press {
			p.panel.Press(mouse)
		}
	case !ready:
		p.typedAhead = append(p.typedAhead, event)
	case p.work.View.ScrollKey(key), p.con.keys("command", "panel").Handle(key), built.err != nil:
	case key == ui.Enter:
		p.keep()
	default:
		p.con.keys(":play", ":w").Handle(key)
	}
}

func (p *preview) show(f *display.Frame) {
	r := p.roll()
	built, ready := p.outcomes[r]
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
		f.Notice = p.terms(built)
	}
}

// terms says what Enter would do to the map, as a warning if that removes something.
func (p *preview) terms(built outcome) display.Notice {
	notice := display.Notice{Text: built.account("This")}
	if built.removed() != "" {
		notice = display.Notice{Text: built.account("Keeping this"), IsBad: true}
	} else if built.style == spec.Halls && p.styles[0] == spec.Halls {
		notice.Text += " s shows rooms, a puzzle."
	}
	if built.before != p.work.Level() {
		notice.Text = "In the last fill's place. " + notice.Text
	}
	return notice
}

// controls returns a button for each of some choices.
func controls[T ~string](choices []T, chosen T, choose func(T)) (buttons []display.Control) {
	for _, choice := range choices {
		buttons = append(buttons, display.Control{Hint: ui.Hint{Does: string(choice)}, On: choice == chosen, Press: func() { choose(choice) }})
	}
	return buttons
}
