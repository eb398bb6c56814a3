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

const (
	panelWidth     = 24 // This leaves room for the widest built-in maze in the smallest window.
	widePanelWidth = 34
)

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

// entry draws the i-th of count controls, and returns its place. They fill the left column and then the right one.
// If the count is odd, the last has a whole row below them.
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

// control makes a place a button, and writes the control's key and label in its bottom row.
func (p *panel) control(place ui.Rect, control Control) {
	p.buttons = append(p.buttons, button{place, control.Press})
	x, y, style := place.X+1, place.Y+place.H-1, ui.Style{}
	if control.On {
		style = ui.Block(ui.Yellow)
		p.canvas.Set(place.X, y, '▶', ui.Strong(ui.Yellow))
	}
	if control.Key != "" {
		x = p.canvas.Text(x, y, control.Key, ui.Strong(ui.Yellow)) + 1
	}
	name := control.Does
	if x+len(name) > place.X+place.W {
		name, _, _ = strings.Cut(name, " ") // The sample shows which way a door points.
	}
	p.canvas.Text(x, y, name, style)
}

// tiles draws the palette. Beside a map in sprites it is a grid of sprites if there is room, and otherwise a list.
func (p *panel) tiles(work *workspace.Workspace) {
	const columns, cellWidth, cellHeight, rowsForGrid = 4, 8, 3, 30
	p.heading("TILES", ui.Hint{Key: "]", Does: "fold"})
	palette := draft.Palette()
	isGrid := work.View.View() == ui.SpriteView && p.area.W == widePanelWidth && p.area.H >= rowsForGrid
	for i, brush := range palette {
		key := string(rune(brush))
		if brush == draft.Eraser {
			key = "Spc"
		}
		control := Control{ui.Hint{Does: brush.String()}, work.Brush == brush, func() { work.Brush = brush }}
		if isGrid {
			x, y := p.area.X+i%columns*cellWidth, p.y+i/columns*cellHeight
			render.DrawSpriteSample(p.canvas, x+3, y, p.sample(brush))
			p.canvas.Text(x+1, y+1, key, ui.Strong(ui.Yellow))
			place := ui.Rect{X: x, Y: y, W: cellWidth, H: cellHeight}
			if i == len(palette)-1 { // The last brush is alone in its row, so it has room for its label.
				place.W = p.area.W
			}
			p.control(place, control)
		} else {
			control.Key = fmt.Sprintf("%-4s", key)
			place := p.entry(i, len(palette), control)
			render.DrawSample(p.canvas, place.X+3, place.Y, p.sample(brush))
		}
	}
	if isGrid {
		p.y += (len(palette) + columns - 1) / columns * cellHeight
	} else {
		p.y += (len(palette) + 1) / 2
	}
}

// sample returns a level of one cell that is painted with a brush, in the shown map's mode and colour.
func (p *panel) sample(brush draft.Brush) *levels.Level {
	sample := levels.New(levels.Size{Width: 1, Height: 1}, p.shown.Mode)
	sample.WallColor = p.shown.WallColor
	draft.Paint(brush, draft.Mirror{}, levels.Cell{})(sample)
	return sample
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
	if p.rowsLeft() > len(facts) { // If room is short, the title is left out rather than the figures.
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
		counts[tile]++
		if tile.IsPellet() {
			pellets++
		}
	}
	facts := []string{kind, text.Count(pellets, "pellet") + ", " + text.Count(len(level.Ghosts), "ghost")}
	if crystals := counts[levels.Crystal]; crystals > 0 || level.RequiredCrystals.Given {
		quota := cmp.Or(level.Get(draft.Quota), "all")
		facts = append(facts, fmt.Sprintf("%s, %s needed", text.Count(crystals, "crystal"), quota))
	}
	if boxes, holes := counts[levels.Box], counts[levels.Hole]; boxes+holes > 0 {
		facts = append(facts, text.Count(boxes, "box")+", "+text.Count(holes, "hole"))
	}
	return facts
}

// spareRows is the fewest rows that must be left for the panel to show a list.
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

// Preview is what the panel and the status line say about the auto-fill that is being previewed.
type Preview struct {
	Command              string // The :fill line that gives this board.
	Roll, Rolls          int
	Styles, Difficulties []Control
	About                string // Describes the chosen style.
}

func (p *panel) preview(offer *Preview) {
	const aboutLines = 3 // Fixed, so that the buttons below don't move when the style changes.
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
