package art

import (
	"image"
	"image/color"
	"math"

	"pacmaze/levels"
)

// Board is what never moves: the walls, and a puzzle's floor.
type Board struct {
	Level  *levels.Level
	Side   int // Pixels to a cell.
	Margin int // Pixels around the cells.
	Ink    color.RGBA
	Finish Finish
}

// Render draws the board.
func (b Board) Render() *image.RGBA {
	size, margin := b.Level.Size(), float64(b.Margin)
	p := newPen(image.Pt(size.Width*b.Side+2*b.Margin, size.Height*b.Side+2*b.Margin), float64(b.Side), xy{margin, margin}, b.Finish)
	if b.Level.Mode == levels.Puzzle {
		b.floor(p)
		b.bricks(p)
	} else {
		b.tubes(p)
	}
	return p.image
}

// whole rounds a fraction of a cell to whole pixels, so that straight edges don't blur.
func (b Board) whole(part float64) float64 {
	return max(math.Round(part*float64(b.Side)), 1) / float64(b.Side)
}

// tubes draws a maze's walls. They are thin, so that the actors can be larger than a cell.
func (b Board) tubes(p *pen) {
	borders := wallBorders(b.Level)
	walls := func(deeper float64) []outline {
		shrunk := make([]outline, len(borders))
		for i, border := range borders {
			shrunk[i] = border.inset(b.whole(0.31)+deeper).rounded(0.55-deeper, max(0.2+deeper, 0))
		}
		return shrunk
	}
	for _, halo := range []float64{0.2, 0.12, 0.05} {
		p.highlight(faint(b.Ink, 0.09), walls(-b.whole(halo))...)
	}
	p.fill(b.Ink, walls(0)...)
	if line := b.whole(0.09); b.whole(0.31)+line < 0.49 { // In tiny cells the two lines leave no inside to fill.
		p.fill(darker(b.Ink, 0.8), walls(line)...)
	}
}

// bricks draws a puzzle's walls: two rows of bricks to a cell, within a bright edge.
func (b Board) bricks(p *pen) {
	var outer, edge []outline
	for _, border := range wallBorders(b.Level) {
		line := border.rounded(0.14, 0)
		outer, edge = append(outer, line), append(edge, line, border.inset(b.whole(0.06)).rounded(0.08, 0.06).hole())
	}
	var shades [3][]outline
	joint, half := b.whole(0.05), b.whole(0.5)
	lay := func(cell levels.Cell, left, right, top, bottom float64, shade int) {
		x, y := float64(cell.X), float64(cell.Y)
		left, right, top, bottom = x+left+joint, x+right, y+top+joint, y+bottom
		shades[shade%len(shades)] = append(shades[shade%len(shades)], polygon(left, top, right, top, right, bottom, left, bottom))
	}
	for cell, tile := range b.Level.Cells() {
		if shade := cell.X*cell.X/2 + cell.X*cell.Y + cell.Y; tile == levels.Wall {
			lay(cell, 0, 1, 0, half, shade)
			if !isWall(b.Level, cell.Add(levels.Left)) {
				lay(cell, 0, half, half, 1, shade+1)
			}
			end := 1.0
			if isWall(b.Level, cell.Add(levels.Right)) {
				end += half
			}
			lay(cell, half, end, half, 1, shade+2)
		}
	}
	clay := mix(b.Ink, color.RGBA{200, 90, 30, 255}, 0.4)
	p.fill(darker(clay, 0.8), outer...)
	for i, bricks := range shades {
		p.fill(darker(clay, 0.5+0.05*float64(i)), bricks...)
	}
	p.fill(b.Ink, edge...)
}

func isWall(level *levels.Level, c levels.Cell) bool {
	return level.Size().Contains(c) && level.Tile(c) == levels.Wall
}

// floor draws a puzzle's floor as a chessboard, which helps in counting steps.
func (b Board) floor(p *pen) {
	var squares [2][]outline
	for cell, tile := range b.Level.Cells() {
		if shade := (cell.X + cell.Y) % 2; tile != levels.Wall {
			squares[shade] = append(squares[shade], box(float64(cell.X)+0.5, float64(cell.Y)+0.5, 0.5, 0.5, 0))
		}
	}
	p.fill(color.RGBA{24, 26, 36, 255}, squares[0]...)
	p.fill(color.RGBA{32, 35, 47, 255}, squares[1]...)
}

// wallBorders returns the outline of each area of wall, and of each gap in one. Each
// runs with the wall on its right.
func wallBorders(level *levels.Level) []outline {
	type edge struct {
		cell  levels.Cell // The wall.
		along levels.Dir
	}
	left := func(d levels.Dir) levels.Dir { return d%4 + 1 }
	var borders []outline
	followed := map[edge]bool{}
	for cell := range level.Cells() {
		if !isWall(level, cell) || isWall(level, cell.Add(levels.Up)) {
			continue
		}
		var border outline
		for e := (edge{cell, levels.Right}); !followed[e]; {
			followed[e] = true
			ahead, out := e.cell.Add(e.along), left(e.along)
			beyond := ahead.Add(out)
			corner := xy{float64(e.cell.X+beyond.X+1) / 2, float64(e.cell.Y+beyond.Y+1) / 2}
			switch {
			case !isWall(level, ahead):
				e.along, border = out.Reverse(), append(border, corner)
			case isWall(level, beyond):
				e, border = edge{beyond, out}, append(border, corner)
			default:
				e.cell = ahead
			}
		}
		if border != nil {
			borders = append(borders, border)
		}
	}
	return borders
}

// inset moves each side of an outline of right angles to its right, which shrinks a clockwise outline.
func (o outline) inset(by float64) outline {
	moved := make(outline, len(o))
	for i, corner := range o {
		in, out := corner.minus(o[(i+len(o)-1)%len(o)]), o[(i+1)%len(o)].minus(corner)
		along := in.times(1 / in.length()).plus(out.times(1 / out.length()))
		moved[i] = corner.plus(xy{-along.y, along.x}.times(by))
	}
	return moved
}
