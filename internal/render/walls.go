package render

import (
	"cmp"
	"image"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// wallStyle is the colour of a maze's wall lines, and the dark tint behind them.
type wallStyle struct{ line, tint ui.Color }

// wallTheme is one wall colour in one theme. Sprites and pixels have thick
// lines, which must be deeper than the text view's if the ghosts are to stand out.
type wallTheme struct{ textLine, spriteLine, pixelLine, tint ui.Color }

// wallColors is indexed by a level's wall_color. A test keeps each colour distinct from every ghost's.
var wallColors = map[levels.WallColor]struct {
	classic, colorBlind wallTheme
	basic               ui.Color // The line with 16 colours or fewer, none of which is dark enough for a tint.
}{
	"blue":   {wallTheme{39, 26, ui.Blue, ui.BlueTint}, wallTheme{26, 25, 25, ui.BlueTint}, ui.Blue},
	"cyan":   {wallTheme{158, 30, 30, ui.CyanTint}, wallTheme{189, 24, 24, ui.BlueTint}, ui.Cyan},
	"green":  {wallTheme{151, ui.Forest, ui.Forest, ui.GreenTint}, wallTheme{ui.Silver, 238, 238, 234}, ui.Forest},
	"orange": {wallTheme{136, 94, ui.Brown, ui.RedTint}, wallTheme{137, 88, 88, ui.RedTint}, ui.Orange},
	"pink":   {wallTheme{211, 125, 162, ui.PinkTint}, wallTheme{137, 90, 90, ui.PinkTint}, ui.Pink},
	"purple": {wallTheme{147, 92, 93, ui.PurpleTint}, wallTheme{189, 92, 92, ui.PurpleTint}, ui.Purple},
	"red":    {wallTheme{210, 124, 124, ui.RedTint}, wallTheme{162, 89, 89, ui.RedTint}, ui.Red},
	"white":  {wallTheme{ui.Silver, 241, ui.Silver, 235}, wallTheme{189, 60, 60, 235}, ui.Silver},
}

// wallStyle returns the colours of the scene's walls. The tint is ui.Plain if the canvas has too few colours for one.
func (s *Scene) wallStyle(c *ui.Canvas, view ui.View) wallStyle {
	colors := cmp.Or(wallColors[cmp.Or(s.Walls, s.Level.WallColor)], wallColors["blue"])
	theme := colors.classic
	if c.ColorBlind {
		theme = colors.colorBlind
	}
	style := wallStyle{theme.textLine, theme.tint}
	if c.FixedPalette && style.tint == ui.PurpleTint { // Unless it is darkened, this one is too loud.
		style.tint = ui.BlueTint
	}
	switch {
	case view == ui.PixelView && s.puzzle():
		style.line = ui.Gold
	case view == ui.PixelView && c.Mono:
		style.line = ui.Grey
	case view == ui.PixelView:
		style.line = theme.pixelLine
	case view == ui.SpriteView:
		style.line = theme.spriteLine
	case c.FewColors:
		style = wallStyle{line: colors.basic}
	}
	if s.FlashWalls {
		style.line = ui.White
	}
	return style
}

// wallMass says which cells of a level are tinted: the walls, and the empty
// spaces that walls seal off, such as the inside of a block drawn as an outline.
type wallMass struct {
	level  *levels.Level
	tinted []bool      // By Size.Index.
	shapes []wallShape // Likewise. Each is worked out when it is first drawn, which saves a quarter of a frame's time.
}

// update works out the tinted cells, unless it has done so for this level, which is never modified. Empty floor counts
// as sealed off unless it is connected to another tile, a ghost or the board's edge. In a draft with no player yet, no
// floor does: its author has only just drawn the walls round it.
func (m *wallMass) update(level *levels.Level) {
	if m.level == level {
		return
	}
	size := level.Size()
	*m = wallMass{level, make([]bool, size.Area()), make([]wallShape, size.Area())}
	_, hasPlayer := level.Start()
	open := make([]int32, 0, size.Area()) // The cells from which the flood has yet to spread.
	for c, tile := range level.Cells() {
		inside := c.X > 0 && c.Y > 0 && c.X < size.Width-1 && c.Y < size.Height-1
		if i := size.Index(c); tile == levels.Wall || tile == levels.Floor && inside && hasPlayer {
			m.tinted[i] = true
		} else {
			open = append(open, int32(i))
		}
	}
	flood := func(i int) {
		// An index that wraps round to another row is an edge cell, which is a wall or open already.
		if i >= 0 && i < len(m.tinted) && m.tinted[i] && level.Tile(size.Cell(i)) != levels.Wall {
			m.tinted[i] = false
			open = append(open, int32(i))
		}
	}
	for _, ghost := range level.Ghosts {
		flood(size.Index(ghost.Start))
	}
	for len(open) > 0 {
		i := int(open[len(open)-1])
		open = open[:len(open)-1]
		for _, beside := range [...]int{i - 1, i + 1, i - size.Width, i + size.Width} {
			flood(beside)
		}
	}
}

func (m *wallMass) has(c levels.Cell) bool {
	size := m.level.Size()
	return size.Contains(c) && m.tinted[size.Index(c)]
}

// wallShape is the line in a cell of the wall mass.
type wallShape struct {
	known   bool
	hasLine bool // False inside a thick wall, and on sealed floor.
	post    bool // The wall stands alone, and was not typed as a line.
	arms    levels.DirSet
	joined  levels.DirSet // The arms that lead to a wall, to a gate or off the board.
}

func (m *wallMass) shape(s *Scene, cell levels.Cell) wallShape {
	shape := &m.shapes[m.level.Size().Index(cell)]
	if shape.known {
		return *shape
	}
	*shape = wallShape{
		known:   true,
		hasLine: s.isWall(cell) && !m.level.Buried(cell),
		post:    m.level.Letter(cell) == levels.WallLetter(0),
		arms:    s.wallArms(cell),
	}
	for _, d := range levels.Dirs() {
		next := cell.Add(d)
		shape.post = shape.post && !s.isWall(next)
		if tile := m.level.Tile(next); shape.arms.Has(d) && (tile == levels.Wall || tile == levels.GhostDoor) {
			shape.joined = shape.joined.With(d)
		}
	}
	return *shape
}

// wallArms returns the directions in which lines leave a wall cell. They are those of the
// cell's letter, plus the upward line of a crossing, since there is no letter for a crossing.
func (s *Scene) wallArms(c levels.Cell) levels.DirSet {
	letter, above := s.Level.Letter(c), c.Add(levels.Up)
	if letter == 'W' && s.isWall(above) && s.Level.Letter(above).Arms().Has(levels.Down) && !s.Level.Buried(above) {
		return letter.Arms().With(levels.Up)
	}
	return letter.Arms()
}

// The characters for a wall, indexed by the sum of its arms: up 1, left 2, down 4, right 8.
var (
	roundLines = []rune("┼╵╴╯╷│╮┤╶╰─┴╭├┬┼")
	plainLines = []rune("┼│─┘││┐┤─└─┴┌├┬┼")
)

// wall draws a cell of the wall mass. The line runs through the cell's first
// column. The second column is part of the wall only if the next cell is too.
func (p textPainter) wall(cell levels.Cell) {
	scene, right := p.scene, cell.Add(levels.Right)
	rect, _ := p.view.Rect(cell)
	first, second := ' ', ' '
	if shape := p.view.walls.shape(scene, cell); shape.hasLine {
		first = p.wallLine(shape)
		if shape.arms.Has(levels.Right) && scene.isWall(right) {
			second = '─'
		}
	} else if scene.Editing && scene.isWall(cell) {
		first = '░' // An author needs to tell the inside of a thick wall from enclosed floor.
	}
	p.setWall(rect.X, rect.Y, first)
	if p.view.walls.has(right) {
		p.setWall(rect.X+1, rect.Y, second)
	} else if scene.Level.Size().Contains(right) && scene.Tile(right) == levels.GhostDoor {
		gate := tiles[levels.GhostDoor].maze
		p.canvas.Set(rect.X+1, rect.Y, []rune(gate.spelled(p.canvas))[0], gate.style)
	}
}

func (p textPainter) setWall(x, y int, r rune) {
	style := ui.Style{BG: p.wallStyle.tint}
	if r != ' ' { // A blank has no line colour, so it is not sent again when the walls flash.
		style.FG = p.wallStyle.line
	}
	p.canvas.Set(x, y, r, style)
}

// wallLine returns the character for a wall cell.
func (p textPainter) wallLine(shape wallShape) rune {
	switch {
	case shape.post:
		return '■'
	case p.canvas.ASCII || p.canvas.FewGlyphs:
		return plainLines[shape.arms>>1]
	case p.wallStyle.tint != ui.Plain && shape.joined != 0: // A loose end stops short of the tint's edge.
		return roundLines[shape.joined>>1]
	}
	return roundLines[shape.arms>>1]
}

// tintWall tints the square between the centres of a cell and of its three
// neighbours to the right and below, if all four are in the wall mass.
func (p spritePainter) tintWall(cell levels.Cell) {
	right, inMass := cell.Add(levels.Right), p.walls.has
	if !inMass(cell) || !inMass(right) || !inMass(cell.Add(levels.Down)) || !inMass(right.Add(levels.Down)) {
		return
	}
	side := p.side + 1
	p.pixels.Square(p.center(Place{At: cell}).Add(image.Pt(side/2, side/2)), side, p.wallStyle.tint)
}

// wall draws the lines from a wall cell's centre to the walls that it joins.
func (p spritePainter) wall(cell levels.Cell, at image.Point) {
	arms := p.scene.wallArms(cell)
	drawn := make([]levels.Dir, 0, 4)
	for _, d := range levels.Dirs() {
		if !arms.Has(d) || !p.scene.isWall(cell.Add(d)) {
			continue
		}
		drawn = append(drawn, d)
		step := levels.Cell{}.Add(d)
		for i := 1; i < p.side; i++ {
			p.pixels.Set(at.X+i*step.X, at.Y+i*step.Y, p.wallStyle.line)
		}
	}
	// A corner looks round if its own pixel is left out.
	if corner := len(drawn) == 2 && drawn[0] != drawn[1].Reverse(); !corner {
		p.pixels.Set(at.X, at.Y, p.wallStyle.line)
	}
}
