package editor

import (
	"pacmaze/editor/internal/display"
	"pacmaze/internal/ui"
)

// dialog is the mode that asks for one of some options.
type dialog struct {
	title, text string
	options     []option
	insists     bool // Esc doesn't close it.
	list        ui.List

	con *console
}

type option struct {
	key    ui.Key
	label  string
	choose func()
}

func (c *console) ask(d *dialog) {
	d.con = c
	c.enter(d)
}

func (d *dialog) keys() table {
	keys := table{{name: "move", shown: "↑↓"}, {name: "choose", key: ui.Enter, run: do(d.choose)}}
	if d.insists {
		return keys
	}
	return append(keys, command{name: "cancel", key: ui.Esc, run: do(d.con.rest)})
}

func (d *dialog) handle(event ui.Event) {
	if d.list.HandleKeyed(event, len(d.options), func(row int) ui.Key { return d.options[row].key }) {
		d.choose()
	}
}

func (d *dialog) choose() {
	d.con.rest()
	d.options[d.list.Selected].choose()
}

func (d *dialog) show(f *display.Frame) { f.Overlay = d.draw }

func (d *dialog) draw(c *ui.Canvas) {
	const width, mostLines = 64, 6
	lines := min(len(ui.Wrap(d.text, width-4)), mostLines)
	inside := c.Box(c.Page().Center(width, lines+len(d.options)+3), d.title, ui.Cyan)
	y := c.Paragraph(ui.Rect{X: inside.X, Y: inside.Y, W: inside.W, H: lines}, d.text, ui.Style{}) + 1
	first, last := d.list.Window(len(d.options), inside.Y+inside.H-y)
	for i := first; i < last; i++ {
		d.list.Row(c, i, ui.Rect{X: inside.X, Y: y + i - first, W: inside.W, H: 1}, string(d.options[i].key), d.options[i].label)
	}
}
