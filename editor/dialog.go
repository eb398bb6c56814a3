package editor

import "pacmaze/internal/ui"

// dialog is the mode that asks for one of some options.
type dialog struct {
	title, text string
	options     []option
	insists     bool // Esc doesn't close it.
	list        ui.List

	screen *screen
}

type option struct {
	key    ui.Key
	label  string
	choose func()
}

func (s *screen) ask(d *dialog) { d.screen, s.mode = s, d }

func (d *dialog) handle(event ui.Event) {
	chosen := d.list.HandleKeyed(event, len(d.options), func(row int) ui.Key { return d.options[row].key })
	if chosen || event == ui.Esc && !d.insists {
		d.screen.rest()
	}
	if chosen {
		d.options[d.list.Selected].choose()
	}
}

func (d *dialog) hints() []ui.Hint {
	hints := []ui.Hint{{Key: "↑↓", Does: "move"}, {Key: "Enter", Does: "choose"}}
	if d.insists {
		return hints
	}
	return append(hints, cancelHint)
}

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
