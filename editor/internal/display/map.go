package display

import (
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// drawMap draws the level as a game would, with the editor's marks on top, and rests the terminal's cursor on the
// editor's.
func drawMap(c *ui.Canvas, f *Frame) {
	view, scene := &f.Work.View, render.OfLevel(f.Level)
	scene.Overlay = overlayOf(f)
	scene.Editing = true
	drawBorder(c, f)
	if view.IsPicture() {
		showPlayer(&scene)
	}
	view.Draw(c, scene)
	if f.Preview == nil && view.VisibleArea().Contains(f.Work.Cursor) {
		c.SetCursor(view.Position(f.Work.Cursor))
	}
}

// showPlayer replaces the start's tile with Pac-Man as a game shows him, who is larger, and green in a puzzle.
func showPlayer(scene *render.Scene) {
	start, found := scene.Level.Start()
	if !found {
		return
	}
	scene.Player = &render.Player{Place: render.Place{At: start}, Facing: levels.Right}
	scene.Tile = func(cell levels.Cell) levels.Tile {
		if cell == start {
			return levels.Floor
		}
		return scene.Level.Tile(cell)
	}
}

// overlayOf returns the frame's visible marks, from back to front. A preview has only routes.
func overlayOf(f *Frame) (marks []render.Mark) {
	if f.Busy {
		return nil
	}
	visible := f.Work.View.VisibleArea()
	add := func(mark render.Mark, cells ...levels.Cell) {
		for _, mark.At = range cells {
			if visible.Contains(mark.At) {
				marks = append(marks, mark)
			}
		}
	}
	for _, route := range f.Routes {
		add(render.Mark{Kind: render.RouteStep}, route...)
	}
	if f.Preview != nil {
		return marks
	}
	for _, death := range f.Verdict.Rating.Deaths() {
		add(render.Mark{Kind: render.Death}, death.At)
	}
	for i, corner := range f.Corners {
		add(render.Mark{Kind: render.Badge, Sign: '0' + rune((i+1)%10), Color: ui.Cyan}, corner)
	}
	for _, warning := range f.Verdict.Warnings {
		add(render.Mark{Kind: render.Badge, Sign: '?', Color: ui.Yellow}, warning.Cells...)
	}
	for _, problem := range f.Verdict.Problems {
		add(render.Mark{Kind: render.Badge, Sign: '!', Color: ui.Red}, problem.Cells...)
	}
	if f.Selection != nil {
		marks = append(marks, render.Mark{Kind: render.Selection, At: f.Selection.Min, To: f.Selection.Max})
	}
	images := f.Work.Mirror.Images(f.Work.Cursor, f.Level.Size())
	add(render.Mark{Kind: render.MirroredCursor}, images[:len(images)-1]...)
	add(render.Mark{Kind: render.Cursor}, f.Work.Cursor)
	return marks
}

// drawBorder shows where the map ends, which bare floor would not, and marks the mirror's axes on that border.
func drawBorder(c *ui.Canvas, f *Frame) {
	view, size := &f.Work.View, f.Level.Size()
	area, visible := view.Area, view.VisibleArea()
	left, right, top, bottom := area.X-1, area.X+area.W, area.Y-1, area.Y+area.H
	shade, axis := '░', ui.Strong(ui.Cyan)
	if c.Mono {
		shade = ':' // Without colours, a puzzle's walls are shaded.
	}
	drawSide := func(isInView bool, side ui.Rect) {
		if isInView {
			c.Fill(side, shade, ui.Ink(ui.Slate))
		}
	}
	drawSide(visible.Min.Y == 0, ui.Rect{X: left, Y: top, W: area.W + 2, H: 1})
	drawSide(visible.Max.Y == size.Height-1, ui.Rect{X: left, Y: bottom, W: area.W + 2, H: 1})
	drawSide(visible.Min.X == 0, ui.Rect{X: left, Y: area.Y, W: 1, H: area.H})
	drawSide(visible.Max.X == size.Width-1, ui.Rect{X: right, Y: area.Y, W: 1, H: area.H})
	// The two middle cells are the same one if the map's sides are odd.
	x1, y1 := view.Position(levels.Cell{X: (size.Width - 1) / 2, Y: (size.Height - 1) / 2})
	x2, y2 := view.Position(levels.Cell{X: size.Width / 2, Y: size.Height / 2})
	if x := (x1 + x2) / 2; f.Work.Mirror.LeftRight && x > left && x < right {
		c.Set(x, top, '|', axis)
		c.Set(x, bottom, '|', axis)
	}
	for _, y := range []int{y1, y2} {
		if f.Work.Mirror.TopBottom && y > top && y < bottom {
			c.Set(left, y, '-', axis)
			c.Set(right, y, '-', axis)
		}
	}
}
