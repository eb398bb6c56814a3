package mylevels

import (
	"fmt"
	"slices"

	"pacmaze/internal/ui"
)

const listWidth = 24

func (b *browser) Draw(c *ui.Canvas) {
	page := ui.Rect{W: c.W, H: c.H - 1}.Center(120, 40)
	side := ui.Rect{X: page.X, Y: page.Y, W: listWidth, H: page.H - len(b.actions)/2}
	b.drawList(c, side)
	b.drawActions(c, ui.Rect{X: side.X + 1, Y: side.Y + side.H, W: side.W})
	room := ui.Rect{X: page.X + listWidth + 1, Y: page.Y, W: page.W - listWidth - 2, H: page.H}
	b.drawPreview(c, room)
	keys := b.keys()
	if b.filtering {
		c.DropButtons() // They would type into the filter.
		keys = ui.KeyTable{{Shown: "Type", Label: "part of a name"}, keys[0], {Key: ui.Enter, Label: "done"}, {Key: ui.Esc, Label: "show all"}}
	}
	keys.Draw(c)
	b.dialog.Draw(c)
}

func (b *browser) drawList(c *ui.Canvas, frame ui.Rect) {
	c.Box(frame, ui.Clip(b.title, frame.W-4), ui.Blue)
	box := frame.Inset(1, 1)
	if b.filtering || b.filter.Text() != "" {
		line := ui.Rect{X: c.Text(box.X+1, box.Y, "/", ui.Strong(ui.Yellow)), Y: box.Y, W: box.W - 2, H: 1}
		if b.filtering {
			b.filter.Draw(c, line, ui.Strong(ui.White))
		} else {
			c.Text(line.X, line.Y, ui.Clip(b.filter.Text(), line.W), ui.Strong(ui.White))
		}
		box.Y, box.H = box.Y+1, box.H-1
	}
	first, last := b.list.Window(len(b.rows), box.H)
	for i := first; i < last; i++ {
		number := ""
		if n := slices.Index(b.picked, b.rows[i].location); n >= 0 {
			number = fmt.Sprint(n + 1)
		}
		if len(b.picked) > 0 {
			number = fmt.Sprintf("%*s", len(fmt.Sprint(len(b.picked))), number)
		}
		b.list.Row(c, i, ui.Rect{X: box.X, Y: box.Y + i - first, W: box.W, H: 1}, number, b.rows[i].label)
	}
	if len(b.rows) > box.H {
		c.Centered(frame, frame.Y+frame.H-1, fmt.Sprintf(" %d of %d ", b.list.Selected+1, len(b.rows)), ui.Ink(ui.Grey))
	}
}

// drawActions shows, in two columns, the keys for which the key bar has no room.
func (b *browser) drawActions(c *ui.Canvas, area ui.Rect) {
	for i, a := range b.actions[1:] {
		c.Hint(area.X+i%2*area.W/2, area.Y+i/2, ui.Hint{Key: a.Name(), Does: a.Label}, ui.Ink(ui.Grey))
	}
}

func (b *browser) drawPreview(c *ui.Canvas, room ui.Rect) {
	remark, style := "", ui.Ink(ui.Grey)
	switch {
	case b.saving:
		remark = "Saving…"
	case b.notice.isBad:
		remark, style = b.notice.text, ui.Strong(ui.Orange)
	case b.notice.text != "":
		remark, style = b.notice.text, ui.Strong(ui.White)
	case len(b.rows) > 0:
		remark, style = b.preview.remark()
	}
	const mostRows = 4
	rows := max(min(len(ui.Wrap(remark, room.W)), mostRows), 1)
	room.H -= rows
	c.CenteredParagraph(ui.Rect{X: room.X, Y: room.Y + room.H, W: room.W, H: rows}, remark, style)
	switch {
	case len(b.all) == 0:
		c.CenteredParagraph(room.Center(room.W-4, 8), b.empty, ui.Style{})
	case len(b.rows) == 0:
		c.Centered(room, room.Y+room.H/2, "No name has that in it.", ui.Style{})
	default:
		b.preview.draw(c, room)
	}
}
