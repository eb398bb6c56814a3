package display

import (
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// mapPainter draws a level as the game does, and the editor's marks over it.
// The marks keep to a cell's second column, so that its tile can still be seen.
type mapPainter struct {
	canvas *ui.Canvas
	shown  *levels.Level
	work   *workspace.Workspace
	view   *render.Viewport
}

func drawMap(c *ui.Canvas, f *Frame) {
	p := mapPainter{c, f.Level, f.Work, &f.Work.View.Viewport}
	p.border()
	p.view.Draw(c, render.OfLevel(p.shown))
	p.shadeBuriedWalls()
	if f.Busy {
		return
	}
	for _, route := range f.Routes {
		for _, cell := range route {
			p.trail(cell)
		}
	}
	if f.Preview != nil {
		return
	}
	for i, corner := range f.Corners {
		p.badge(corner, '0'+rune((i+1)%10), ui.Cyan)
	}
	p.findings(f.Verdict.Rating.Findings(), '×', ui.Silver)
	p.findings(f.Verdict.Warnings, '?', ui.Yellow)
	p.findings(f.Verdict.Problems, '!', ui.Red)
	if f.Selection != nil {
		p.highlightSelection(*f.Selection)
	}
	p.highlightCursor()
}

// border shows where the map ends, which bare floor doesn't, and the mirror's axes.
func (p mapPainter) border() {
	area, size, c := p.view.Area, p.shown.Size(), p.canvas
	origin, visible := p.view.Origin, p.view.Visible()
	left, right, top, bottom := area.X-1, area.X+area.W, area.Y-1, area.Y+area.H
	set := func(x, y int, r rune, style ui.Style) {
		if y < c.H-footerHeight {
			c.Set(x, y, r, style)
		}
	}
	edge, axis := ui.Ink(ui.Slate), ui.Strong(ui.Cyan)
	shade := '░'
	if c.Mono {
		shade = ':' // There a puzzle's walls are shaded.
	}
	for x := left; x <= right; x++ {
		if origin.Y == 0 {
			set(x, top, shade, edge)
		}
		if origin.Y+visible.Height == size.Height {
			set(x, bottom, shade, edge)
		}
	}
	for y := area.Y; y < bottom; y++ {
		if origin.X == 0 {
			set(left, y, shade, edge)
		}
		if origin.X+visible.Width == size.Width {
			set(right, y, shade, edge)
		}
	}
	if x := area.X - 2*origin.X + size.Width - 1; p.work.Mirror.LeftRight && x > left && x < right {
		set(x, top, '|', axis)
		set(x, bottom, '|', axis)
	}
	for _, row := range []int{(size.Height - 1) / 2, size.Height / 2} {
		if y := area.Y - origin.Y + row; p.work.Mirror.TopBottom && y > top && y < bottom {
			set(left, y, '-', axis)
			set(right, y, '-', axis)
		}
	}
}

// shadeBuriedWalls tells the inside of a thick wall from floor, which a maze's lines don't.
func (p mapPainter) shadeBuriedWalls() {
	if p.shown.Mode != levels.Arcade {
		return
	}
	for cell := range p.work.View.VisibleArea().All() {
		if p.shown.Tile(cell) == levels.Wall && p.shown.Buried(cell) {
			rect, _ := p.view.Rect(cell)
			p.canvas.Set(rect.X, rect.Y, '░', ui.Ink(ui.Slate))
		}
	}
}

// trail marks a cell of a patrol's route, where there is room.
func (p mapPainter) trail(cell levels.Cell) {
	rect, visible := p.view.Rect(cell)
	if !visible || p.shown.Tile(cell) == levels.Wall || p.canvas.Row(rect.Y)[rect.X+1].Rune != ' ' {
		return
	}
	style := ui.Ink(ui.Cyan)
	if p.shown.Mode == levels.Puzzle {
		style.BG = ui.Ground
	}
	sign := '+'
	if p.canvas.ASCII {
		sign = '~' // There a + is a wall's corner.
	}
	p.canvas.Set(rect.X+1, rect.Y, sign, style)
}

func (p mapPainter) badge(cell levels.Cell, sign rune, color ui.Color) {
	if rect, visible := p.view.Rect(cell); visible {
		p.canvas.Set(rect.X+1, rect.Y, sign, ui.Block(color))
	}
}

func (p mapPainter) findings(findings []levels.Finding, sign rune, color ui.Color) {
	for _, finding := range findings {
		for _, cell := range finding.Cells {
			p.badge(cell, sign, color)
		}
	}
}

func (p mapPainter) highlightSelection(selected plane.Area) {
	for cell := range p.work.View.VisibleArea().All() {
		if selected.Contains(cell) {
			p.highlight(cell, ui.Grey)
		}
	}
}

func (p mapPainter) highlightCursor() {
	for _, image := range p.work.Mirror.Images(p.work.Cursor, p.shown.Size()) {
		p.highlight(image, ui.Grey)
	}
	p.highlight(p.work.Cursor, ui.White)
	// Without colours, reverse video is also the selection and the player.
	if rect, visible := p.view.Rect(p.work.Cursor); visible && p.canvas.Mono {
		p.canvas.Set(rect.X-1, rect.Y, '[', ui.Strong(ui.White))
		p.canvas.Set(rect.X+1, rect.Y, ']', ui.Strong(ui.White))
	}
}

func (p mapPainter) highlight(cell levels.Cell, color ui.Color) {
	rect, visible := p.view.Rect(cell)
	if !visible {
		return
	}
	if p.shown.Mode == levels.Puzzle && p.shown.Tile(cell) == levels.Wall && !p.canvas.Mono {
		p.canvas.Fill(rect, '▒', ui.Style{FG: ui.Brown, BG: color}) // It is nothing but its colour.
	} else {
		p.canvas.Restyle(rect, ui.Block(color))
	}
}
