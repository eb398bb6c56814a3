package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strconv"

	"pacmaze/internal/render/art"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

// pixelView draws a whole board as images, in a terminal that can show them.
type pixelView struct {
	grid
	// boards caches the walls' image in up to two colours, between which they flash.
	boards map[art.Board]*image.RGBA

	chunked        chunkedBoard // Only the editor uses these two.
	selectionStrip *image.RGBA
}

// board returns the cached image of the walls. The cache holds two images, and is emptied for a third.
func (v *pixelView) board(board art.Board) *image.RGBA {
	if v.boards[board] == nil {
		if len(v.boards) != 1 {
			v.boards = map[art.Board]*image.RGBA{}
		}
		v.boards[board] = board.Render()
	}
	return v.boards[board]
}

// The layers, from back to front. None is below zero, where kitty 0.26 leaves trails.
const (
	boardLayer = iota
	floorLayer
	itemLayer
	markLayer
	playerLayer
	ghostLayer // And one more for each ghost.
	topLayer   = 999
)

func (v *pixelView) draw(c *ui.Canvas, area ui.Rect, scene *Scene) {
	p := pixelPainter{v, shapeMaker{c}, scene, v.corner(area)}
	c.ShowPicture(area)
	ink := p.ink(scene.wallStyle(c, ui.PixelView).line)
	board := art.Board{Level: scene.Level, Side: v.side, Margin: v.margin, Ink: ink, Finish: p.finish()}
	if scene.Editing {
		p.chunks(board)
	} else {
		if v.boards[board] == nil && !scene.puzzle() {
			p.preloadActors()
		}
		c.Place(graphics.Sprite{Image: v.board(board), At: p.corner, Layer: boardLayer})
		p.items()
	}
	if scene.showsRival() {
		p.rival(*scene.Rival)
	}
	for _, mark := range scene.Marks {
		p.mark(mark)
	}
	if scene.Player != nil {
		p.player(*scene.Player)
	}
	for i, ghost := range scene.Ghosts {
		p.ghost(ghost, ghostLayer+i)
	}
	for _, popup := range scene.Popups {
		p.popup(popup)
	}
	for _, mark := range scene.Overlay {
		p.overlay(mark)
	}
}

// pixelPainter draws one frame of the pixel view.
type pixelPainter struct {
	view *pixelView
	shapeMaker
	scene  *Scene
	corner image.Point
}

// render draws a shape that is some number of cells wide. The size is rounded so that
// the image can be centred on a cell exactly.
func (p pixelPainter) render(shape art.Shape, cells float64) *image.RGBA {
	side := p.view.side + 2*int(math.Round((cells-1)*float64(p.view.side)/2))
	return art.Render(shape, max(side, 2), p.finish())
}

func (p pixelPainter) place(img *image.RGBA, place Place, layer int) {
	inset := (p.view.side - img.Rect.Dx()) / 2
	p.canvas.Place(graphics.Sprite{Image: img, At: p.corner.Add(p.view.cell(place)).Add(image.Pt(inset, inset)), Layer: layer})
}

func (p pixelPainter) put(shape art.Shape, cells float64, place Place, layer int) {
	p.place(p.render(shape, cells), place, layer)
}

func (p pixelPainter) items() {
	pellet := p.item(levels.Cell{}, levels.Pellet) // Most items are pellets, so their image is looked up only once.
	for cell := range p.scene.Level.Cells() {
		tile, place := p.scene.Tile(cell), Place{At: cell}
		if player := p.scene.Player; player != nil && player.At == cell && player.Behind > 0.4 && player.Eating != levels.Floor {
			tile = player.Eating
		}
		if shoved := p.scene.PushedBox; shoved.At == cell && tile == levels.Box {
			place = shoved
		}
		switch tile {
		case levels.Floor, levels.Wall:
		case levels.Pellet:
			p.place(pellet, place, itemLayer)
		default:
			p.place(p.item(cell, tile), place, itemLayer)
		}
	}
}

func (p pixelPainter) item(cell levels.Cell, tile levels.Tile) *image.RGBA {
	looks := p.scene.looks(cell, tile)
	return p.render(p.tile(looks), p.size(looks))
}

func (p pixelPainter) size(looks *tileLooks) (cells float64) {
	cells = cmp.Or(looks.cells, 1.3)
	if p.scene.puzzle() {
		return min(cells, 1)
	}
	return cells
}

func (p pixelPainter) mark(mark Mark) {
	at, puzzle := Place{At: mark.At}, p.scene.puzzle()
	switch mark.Kind {
	case Start:
		p.put(art.Pad{Ink: p.ink(ui.Forest)}, 1, at, floorLayer)
	case PatrolNext:
		if puzzle {
			p.put(art.Pad{Ink: p.ink(ui.Cyan)}, 1, at, floorLayer)
			p.put(art.Frame{Ink: p.ink(ui.Cyan)}, 1, at, markLayer)
		} else {
			p.put(art.Chevron{Ink: p.ink(ui.Cyan), Along: mark.Dir}, 0.6, at, markLayer)
		}
	case Respawn:
		p.actor(art.Ghost{Ink: p.ink(mark.Color), Face: art.Coming}, at, markLayer)
	case Hint:
		p.put(art.Chevron{Ink: p.ink(ui.White), Along: mark.Dir}, 0.9, at, topLayer)
	case HintSubject:
		p.put(art.Frame{Ink: p.ink(ui.White), Whole: true}, 1, at, markLayer)
	case HintTarget:
		p.put(art.Frame{Ink: p.ink(ui.White)}, 1, at, markLayer)
	case Prize:
		p.put(art.Frame{Ink: p.ink(ui.White)}, 1.7, at, markLayer)
	case Shut:
		door := p.scene.Tile(mark.At)
		p.put(art.Door{Ink: p.ink(ui.Red), Along: door.Arrow(), Barred: true}, p.size(&tiles[door]), at, markLayer)
	case HintWay:
		p.put(art.Chevron{Ink: p.ink(ui.Yellow), Along: mark.Dir}, 0.5, at, markLayer)
	}
}

func (p pixelPainter) popup(popup Popup) {
	p.put(art.Label{Ink: p.ink(ui.Cyan), Text: strconv.Itoa(popup.Points)}, 2.4, p.scene.popupPlace(popup), topLayer)
}

const (
	// mazeActor is an actor's size in cells. It fills a corridor between a maze's thin walls.
	mazeActor = 1.5
	// Each step of an animation is a separate image, so the steps are limited to these numbers.
	biteSteps, foldSteps, burstSteps = 3, 18, 6
)

// inSteps rounds a fraction to the nearest of count equal steps.
func inSteps(part, count float64) float64 { return math.Round(part*count) / count }

// preloadActors announces the images of Pac-Man and the ghosts in every direction, so
// that they are sent before play starts.
func (p pixelPainter) preloadActors() {
	preload := func(shape art.Shape) { p.canvas.Preload(p.render(shape, mazeActor)) }
	for _, d := range levels.Dirs() {
		for bite := range biteSteps + 1 {
			preload(p.pacMan(Player{Facing: d, Mouth: float64(bite) / biteSteps}))
		}
		for _, ghost := range p.scene.Ghosts {
			for ripple := range 2 {
				ghost.Place = Place{At: levels.Cell{X: ripple}, Along: d}
				preload(p.shapeMaker.ghost(ghost, false))
			}
		}
	}
}

func (p pixelPainter) pacMan(player Player) art.PacMan {
	shape := art.PacMan{Ink: p.ink(ui.Yellow), Facing: player.Facing, Gape: widestMouth * (1.04 - inSteps(player.Mouth, biteSteps))}
	if p.scene.puzzle() {
		shape.Ink = p.ink(ui.Green)
	}
	return shape
}

// actor draws Pac-Man or a ghost. One that is passing through a tunnel is drawn at both of its ends.
func (p pixelPainter) actor(shape art.Shape, place Place, layer int) {
	cells, size := mazeActor, p.view.size
	if p.scene.puzzle() {
		cells = 0.94
	}
	p.put(shape, cells, place, layer)
	if step := (levels.Cell{}).Add(place.Along); place.Behind > 0 && !size.Contains(place.At.Add(place.Along.Reverse())) {
		place.At = levels.Cell{X: place.At.X + step.X*size.Width, Y: place.At.Y + step.Y*size.Height}
		p.put(shape, cells, place, layer)
	}
}

func (p pixelPainter) player(player Player) {
	const folded = 0.75 // The fraction of the death animation after which he bursts into sparks.
	shape := p.pacMan(player)
	switch {
	case player.Dying > 0 && p.scene.puzzle():
		p.put(art.Burst{Ink: p.ink(ui.Orange), Spread: 0.6}, 1.5, player.Place, topLayer)
	case player.Dying >= 1:
	case player.Dying > folded:
		p.actor(art.Burst{Ink: shape.Ink, Spread: inSteps((player.Dying-folded)/(1-folded), burstSteps)}, player.Place, playerLayer)
	case player.Dying > 0:
		shape.Facing, shape.Gape = levels.Up, widestMouth+(math.Pi-widestMouth)*inSteps(player.Dying/folded, foldSteps)
		fallthrough
	default:
		p.actor(shape, player.Place, playerLayer)
	}
}

func (p pixelPainter) rival(rival Player) {
	shape := p.pacMan(rival)
	shape.Hollow = true
	p.actor(shape, rival.Place, floorLayer)
}

func (p pixelPainter) ghost(ghost Ghost, layer int) {
	p.actor(p.shapeMaker.ghost(ghost, p.scene.puzzle()), ghost.Place, layer)
	if p.scene.puzzle() && p.scene.Tile(ghost.At) == levels.Crystal { // A goal must never be out of sight.
		p.put(p.tile(&tiles[levels.Crystal]), 0.6, Place{At: ghost.At, Along: levels.Up, Behind: 0.25}, topLayer)
	}
}

// shapeMaker chooses the pixel view's shapes and their colours, in a canvas's theme.
type shapeMaker struct{ canvas *ui.Canvas }

func (s shapeMaker) ink(c ui.Color) color.RGBA { return s.canvas.RGB(c) }

func (s shapeMaker) finish() art.Finish {
	return art.Finish{Flat: s.canvas.Images.Protocol == graphics.Sixel, Grey: s.canvas.Mono}
}

func (s shapeMaker) tile(looks *tileLooks) art.Shape { return looks.shape(s.ink(looks.inks.Main)) }

func (s shapeMaker) ghost(ghost Ghost, puzzle bool) art.Ghost {
	shape := art.Ghost{Ink: s.ink(ghost.color(puzzle)), Ripple: (ghost.At.X+ghost.At.Y)%2 == 1, Crowned: ghost.Marked}
	if ghost.Mood == Hunting && ghost.lettered(s.canvas) {
		shape.Letter = ghost.Kind.Letter
	}
	switch {
	case ghost.Mood == Eaten:
		return art.Ghost{Face: art.EyesOnly, Looking: ghost.Along}
	case ghost.Mood == Hunting && s.canvas.Mono:
		shape.Ink, shape.Looking = s.ink(ui.Silver), ghost.Along
	case ghost.capped(puzzle):
		shape.Looking, shape.Cap = ghost.Along, s.ink(ghost.color(false))
	case ghost.Mood == Hunting:
		shape.Looking = ghost.Along
	case ghost.Mood == Edible && s.canvas.Mono:
		shape.Ink, shape.Face = s.ink(ui.Slate), art.Scared
	default:
		shape.Face = art.Scared
	}
	return shape
}

// icon draws a shape in the middle of two columns.
func (s shapeMaker) icon(shape art.Shape, x, y int) {
	area := ui.Rect{X: x, Y: y, W: IconWidth, H: 1}
	room := s.canvas.Images.Pixels(area.Rectangle())
	side := min(room.Dx(), room.Dy()) * 9 / 10
	s.canvas.ShowPicture(area)
	at := room.Min.Add(room.Size().Sub(image.Pt(side, side)).Div(2))
	s.canvas.Place(graphics.Sprite{Image: art.Render(shape, side, s.finish()), At: at, Layer: topLayer})
}
