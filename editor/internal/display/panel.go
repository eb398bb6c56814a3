package display

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/workspace"
	"pacmaze/ghosts"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// panelWidth leaves the widest built-in maze its room in the smallest window.
const panelWidth = 24

// panel draws the column beside the map from the top down, as far as it has rows.
type panel struct {
	canvas  *ui.Canvas
	area    ui.Rect
	shown   *levels.Level
	y       int
	buttons Buttons
}

func drawPanel(c *ui.Canvas, f *Frame, area ui.Rect) Buttons {
	p := &panel{canvas: c, area: area, shown: f.Level, y: area.Y}
	if f.Preview != nil {
		p.preview(f.Preview)
		p.heading("MAP", ui.Hint{})
		p.lines(factsOf(f.Level))
		return p.buttons
	}
	p.tiles(f.Work)
	p.tools(f.Tools)
	p.facts(f.Settings)
	p.findings(f.Verdict.Report)
	p.ghosts(f.Work)
	return p.buttons
}

func (p *panel) rowsLeft() int { return p.area.Y + p.area.H - p.y }

// heading starts a part of the panel. A hint, if there is one, stands at its right.
func (p *panel) heading(title string, hint ui.Hint) {
	const tallEnough = 26
	if p.y > p.area.Y && p.area.H >= tallEnough {
		p.y++
	}
	if p.rowsLeft() > 1 {
		p.canvas.Fill(ui.Rect{X: p.area.X + 1, Y: p.y, W: p.area.W - 1, H: 1}, '─', ui.Ink(ui.Slate))
		p.canvas.Text(p.area.X+1, p.y, title+" ", ui.Strong(ui.Cyan))
		if x := p.area.X + p.area.W - ui.Width(hint.Key+hint.Does) - 1; hint.Key != "" {
			p.canvas.Fill(ui.Rect{X: x - 1, Y: p.y, W: ui.Width(hint.Key) + 2, H: 1}, ' ', ui.Style{})
			p.canvas.Hint(x, p.y, hint, ui.Ink(ui.Grey))
		}
	}
	p.y++
}

func (p *panel) line(s string, style ui.Style) {
	if p.rowsLeft() > 0 {
		p.canvas.Text(p.area.X+1, p.y, ui.Clip(s, p.area.W-1), style)
	}
	p.y++
}

func (p *panel) lines(lines []string) {
	for _, line := range lines {
		p.line(line, ui.Style{})
	}
}

// entry draws the i-th of some controls, and returns its place. They fill two
// columns, the left one first, and an odd one out has a whole row below them.
func (p *panel) entry(i, count int, control Control) ui.Rect {
	left, rows := p.area.W/2+1, count/2
	place := ui.Rect{X: p.area.X, Y: p.y + i%rows, W: left, H: 1}
	if i == 2*rows {
		place.Y, place.W = p.y+rows, p.area.W
	} else if i >= rows {
		place.X, place.W = p.area.X+left, p.area.W-left
	}
	p.control(place, control)
	return place
}

func (p *panel) control(place ui.Rect, control Control) {
	p.buttons = append(p.buttons, button{place, control.Press})
	style := ui.Style{}
	if control.On {
		style = ui.Block(ui.Yellow)
		p.canvas.Set(place.X, place.Y, '▶', ui.Strong(ui.Yellow))
	}
	x := p.canvas.Text(place.X+1, place.Y, control.Key, ui.Strong(ui.Yellow)) + 1
	name := control.Does
	if x+len(name) > place.X+place.W {
		name, _, _ = strings.Cut(name, " ") // The picture says the rest.
	}
	p.canvas.Text(x, place.Y, name, style)
}

func (p *panel) tiles(work *workspace.Workspace) {
	p.heading("TILES", ui.Hint{Key: "]", Does: "fold"})
	palette, mode := draft.Palette(), p.shown.Mode
	for i, brush := range palette {
		hint := ui.Hint{Key: fmt.Sprintf("%-4c", rune(brush)), Does: brush.String()}
		if brush == draft.Eraser {
			hint.Key = "Spc "
		}
		place := p.entry(i, len(palette), Control{hint, work.Brush == brush, func() { work.Brush = brush }})
		x := place.X + 3
		switch {
		case brush == draft.Ghost:
			if mode == levels.Arcade {
				x-- // Its figure starts a column early.
			}
			render.DrawGhost(p.canvas, x, place.Y, mode, render.Ghost{Kind: &ghosts.Kinds()[0]})
		case brush != draft.Eraser:
			render.DrawTile(p.canvas, x, place.Y, mode, brush.Tile())
		}
	}
	p.y += (len(palette) + 1) / 2
}

func (p *panel) tools(tools []Control) {
	p.heading("TOOLS", ui.Hint{})
	for i, tool := range tools {
		p.entry(i, len(tools), tool)
	}
	p.y += (len(tools) + 1) / 2
}

var modeLabels = map[levels.Mode]string{levels.Arcade: "real time", levels.Puzzle: "turn-based"}

func (p *panel) facts(press func()) {
	level := p.shown
	p.heading("MAP :set", ui.Hint{Key: "t", Does: modeLabels[level.Mode]})
	top, facts := p.y-1, factsOf(level)
	if p.rowsLeft() > len(facts) { // The figures come first.
		p.line(cmp.Or(level.Title, "(no title)"), ui.Strong(ui.White))
	}
	if p.area.W > panelWidth && level.Author != "" {
		p.line("by "+level.Author, ui.Style{})
	}
	if p.area.W > panelWidth && level.Caption != "" {
		p.line(level.Caption, ui.Ink(ui.Grey))
	}
	p.lines(facts)
	bottom := p.y + min(p.rowsLeft(), 0)
	p.buttons = append(p.buttons, button{ui.Rect{X: p.area.X, Y: top, W: p.area.W, H: bottom - top}, press})
}

func factsOf(level *levels.Level) []string {
	kind := fmt.Sprintf("%s, %s", level.Mode, Size(level.Size()))
	if level.Mode == levels.Arcade {
		kind += fmt.Sprintf(", %d ms", level.Tick().Milliseconds())
	}
	var counts [1 << 8]int // By tile.
	pellets := 0
	for _, tile := range level.Cells() {
		if counts[tile]++; tile.IsPellet() {
			pellets++
		}
	}
	facts := []string{kind, text.Count(pellets, "pellet") + ", " + text.Count(len(level.Ghosts), "ghost")}
	if crystals := counts[levels.Crystal]; crystals > 0 || level.RequiredCrystals.Given {
		facts = append(facts, fmt.Sprintf("%s, %s needed", text.Count(crystals, "crystal"), cmp.Or(level.Get(draft.Quota), "all")))
	}
	if boxes, holes := counts[levels.Box], counts[levels.Hole]; boxes+holes > 0 {
		facts = append(facts, text.Count(boxes, "box")+", "+text.Count(holes, "hole"))
	}
	return facts
}

// spareRows is how many rows a list needs to be worth starting.
const spareRows = 5

func (p *panel) findings(v levels.Report) {
	all := slices.Concat(v.Problems, v.Warnings)
	if len(all) == 0 || p.rowsLeft() < spareRows {
		return
	}
	p.heading("TO MEND", ui.Hint{Key: "n", Does: "next"})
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

func (p *panel) ghosts(work *workspace.Workspace) {
	if len(p.shown.Ghosts) == 0 || p.rowsLeft() < spareRows {
		return
	}
	p.heading("GHOSTS", ui.Hint{})
	for i, ghost := range p.shown.Ghosts[:min(len(p.shown.Ghosts), p.rowsLeft())] {
		kind, y := ghosts.KindOf(p.shown, i), p.y
		p.line(fmt.Sprintf("    %s at %v", kind.Name, ghost.Start), ui.Style{})
		render.DrawGhost(p.canvas, p.area.X+1, y, p.shown.Mode, render.Ghost{Kind: &kind})
		p.buttons = append(p.buttons, button{ui.Rect{X: p.area.X, Y: y, W: p.area.W, H: 1}, func() {
			work.Deselect()
			work.MoveTo(ghost.Start)
		}})
	}
}

// Preview is what the panel and the status line say of an auto-fill on offer.
type Preview struct {
	Command              string // That makes it again.
	Roll, Rolls          int
	Styles, Difficulties []Control
	About                string // The chosen style.
}

func (p *panel) preview(offer *Preview) {
	const aboutLines = 3 // Always, so that what is below stays under the mouse.
	p.heading("AUTO-FILL", ui.Hint{})
	p.line(fmt.Sprintf("roll %d of %d", offer.Roll, offer.Rolls), ui.Style{})
	p.choices("STYLE", ui.Hint{Key: "↑↓", Does: "pick"}, offer.Styles)
	p.canvas.Paragraph(ui.Rect{X: p.area.X + 1, Y: p.y, W: p.area.W - 1, H: aboutLines}, offer.About, ui.Ink(ui.Grey))
	p.y += aboutLines
	p.choices("DIFFICULTY", ui.Hint{Key: "d", Does: "next"}, offer.Difficulties)
}

func (p *panel) choices(title string, hint ui.Hint, choices []Control) {
	p.heading(title, hint)
	for _, choice := range choices {
		p.control(ui.Rect{X: p.area.X, Y: p.y, W: p.area.W, H: 1}, choice)
		p.y++
	}
}
