package editor

import (
	"cmp"
	"fmt"
	"slices"

	"pacmaze/editor/internal/draft"
	"pacmaze/ghosts"
	"pacmaze/internal/board"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// panelWidth leaves the widest built-in maze its room in the smallest window.
const panelWidth = 24

// swatch is an entry of the palette.
type swatch struct {
	brush draft.Brush
	name  string // Short enough for its column.
}

// palette fills two columns, the left one first.
var palette = []swatch{
	{draft.Wall, "wall"}, {'s', "pellet"}, {'S', "power"}, {'p', "player"},
	{draft.Ghost, "ghost"}, {'f', "fruit"}, {'*', "crystal"}, {draft.Eraser, "floor"},
	{'m', "box"}, {'h', "hole"}, {'$', "bonus"}, {'o', "exit"},
	{'<', "door"}, {'>', "door"}, {'^', "door"}, {'v', "door"},
}

var toolButtons = [...]struct{ key, name string }{
	pen: {" ", "pen"}, line: {"l", "line"}, rectangle: {"r", "rectangle"}, bucket: {"b", "bucket"}, selector: {"k", "select"},
}

// panel draws the column beside the map from the top down, as far as it has rows.
type panel struct {
	*screen
	canvas *ui.Canvas
	area   ui.Rect
	shown  *levels.Level
	y      int
}

func (s *screen) drawPanel(c *ui.Canvas, area ui.Rect, shown *levels.Level) {
	p := &panel{s, c, area, shown, area.Y}
	p.tiles()
	p.tools()
	p.facts()
	p.findings()
	p.ghosts()
}

func (p *panel) rowsLeft() int { return p.area.Y + p.area.H - p.y }

func (p *panel) heading(title string) {
	const tallEnough = 26
	if p.y > p.area.Y && p.area.H >= tallEnough {
		p.y++
	}
	if p.rowsLeft() > 1 {
		p.canvas.Fill(ui.Rect{X: p.area.X + 1, Y: p.y, W: p.area.W - 1, H: 1}, '─', ui.Ink(ui.Slate))
		p.canvas.Text(p.area.X+1, p.y, title+" ", ui.Strong(ui.Cyan))
	}
	p.y++
}

func (p *panel) line(s string, style ui.Style) {
	if p.rowsLeft() > 0 {
		p.canvas.Text(p.area.X+1, p.y, ui.Clip(s, p.area.W-1), style)
	}
	p.y++
}

// entry draws the i-th button of a block with two columns, and returns its place.
func (p *panel) entry(i, rows int, key, name string, on bool, press func()) ui.Rect {
	left := p.area.W/2 + 1
	place := ui.Rect{X: p.area.X, Y: p.y + i%rows, W: left, H: 1}
	if i >= rows {
		place.X, place.W = p.area.X+left, p.area.W-left
	}
	p.buttons = append(p.buttons, button{place, press})
	style := ui.Style{}
	if on {
		style = ui.Block(ui.Yellow)
		p.canvas.Set(place.X, place.Y, '▶', ui.Strong(ui.Yellow))
	}
	x := p.canvas.Text(place.X+1, place.Y, key, ui.Strong(ui.Yellow))
	p.canvas.Text(x+1, place.Y, name, style)
	return place
}

func (p *panel) tiles() {
	p.heading("TILES")
	rows, mode := len(palette)/2, p.shown.Mode
	for i, w := range palette {
		key := fmt.Sprintf("%-4c", rune(w.brush))
		if w.brush == draft.Eraser {
			key = "Spc "
		}
		place := p.entry(i, rows, key, w.name, p.brush == w.brush, func() { p.brush = w.brush })
		x := place.X + 3
		switch {
		case w.brush == draft.Ghost:
			if mode == levels.Arcade {
				x-- // Its figure starts a column early.
			}
			board.DrawGhost(p.canvas, x, place.Y, mode, board.Ghost{Kind: &ghosts.Kinds()[0]})
		case w.brush != draft.Eraser:
			board.DrawTile(p.canvas, x, place.Y, mode, w.brush.Tile())
		}
	}
	p.y += rows
}

func (p *panel) tools() {
	const rows = 5
	p.heading("TOOLS")
	active := p.mouseTool
	if shape, ok := p.mode.(*shaping); ok {
		active = shape.shape
	}
	for i, b := range toolButtons {
		p.entry(i, rows, b.key, b.name, active == tool(i), func() { p.mouseTool = tool(i) })
	}
	actions := p.actions()
	p.entry(rows, rows, "|", "mirror", p.mirror.LeftRight, actions['|'])
	p.entry(rows+1, rows, "-", "mirror", p.mirror.TopBottom, actions['-'])
	p.entry(rows+2, rows, "y", "copy", false, actions['y'])
	p.entry(rows+3, rows, "^X", "cut", false, actions[ui.Ctrl('x')])
	p.entry(rows+4, rows, "^V", "paste", false, actions[ui.Ctrl('v')])
	p.y += rows
}

func (p *panel) facts() {
	level, size := p.shown, p.shown.Size()
	p.heading("MAP :set")
	top := p.y - 1
	p.line(cmp.Or(level.Title, "(no title)"), ui.Strong(ui.White))
	if p.area.W > panelWidth && level.Author != "" {
		p.line("by "+level.Author, ui.Style{})
	}
	kind := fmt.Sprintf("%s, %d×%d", level.Mode, size.Height, size.Width)
	if level.Mode == levels.Arcade {
		kind += fmt.Sprintf(", %d ms", level.Tick().Milliseconds())
	}
	p.line(kind, ui.Style{})
	var counts [levels.OpenExit]int
	for _, tile := range level.Cells() {
		counts[tile]++
	}
	p.line(text.Count(counts[levels.Pellet]+counts[levels.PowerPellet], "pellet")+", "+text.Count(len(level.Ghosts), "ghost"), ui.Style{})
	if crystals := counts[levels.Crystal]; crystals > 0 || level.RequiredCrystals.Given {
		p.line(fmt.Sprintf("%s, %d needed", text.Count(crystals, "crystal"), level.RequiredCrystals.Or(crystals)), ui.Style{})
	}
	if boxes, holes := counts[levels.Box], counts[levels.Hole]; boxes+holes > 0 {
		p.line(text.Count(boxes, "box")+", "+text.Count(holes, "hole"), ui.Style{})
	}
	bottom := p.y + min(p.rowsLeft(), 0)
	p.buttons = append(p.buttons, button{ui.Rect{X: p.area.X, Y: top, W: p.area.W, H: bottom - top}, p.listSettings})
}

// spareRows is how many rows a list needs to be worth starting.
const spareRows = 5

func (p *panel) findings() {
	v := p.judge.Verdict
	all := slices.Concat(v.Problems, v.Warnings)
	if len(all) == 0 || p.rowsLeft() < spareRows {
		return
	}
	p.heading("TO MEND n")
	for i, finding := range all {
		sign, style := "! ", ui.Ink(ui.Orange)
		if i >= len(v.Problems) {
			sign, style = "? ", ui.Ink(ui.Yellow)
		}
		for _, line := range ui.Wrap(finding.Message, p.area.W-3) {
			p.line(sign+line, style)
			sign = "  "
		}
	}
}

func (p *panel) ghosts() {
	if len(p.shown.Ghosts) == 0 || p.rowsLeft() < spareRows {
		return
	}
	p.heading("GHOSTS")
	for i, ghost := range p.shown.Ghosts[:min(len(p.shown.Ghosts), p.rowsLeft())] {
		kind, y := ghosts.KindOf(p.shown, i), p.y
		p.line(fmt.Sprintf("    %s at %v", kind.Name, ghost.Start), ui.Style{})
		board.DrawGhost(p.canvas, p.area.X+1, y, p.shown.Mode, board.Ghost{Kind: &kind})
		p.buttons = append(p.buttons, button{ui.Rect{X: p.area.X, Y: y, W: p.area.W, H: 1}, func() {
			p.selection = nil
			p.moveTo(ghost.Start)
		}})
	}
}
