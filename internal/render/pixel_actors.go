package render

import (
	"math"

	"pacmaze/internal/render/art"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const (
	// mazeActor is an actor's size in cells. It fills a corridor between a maze's thin walls.
	mazeActor = 1.5
	// Each position is an image of its own, so there are only so many.
	biteSteps, foldSteps, burstSteps = 3, 18, 6
)

func inSteps(part, count float64) float64 { return math.Round(part*count) / count }

// rehearse announces the images that running about the maze will take.
func (p pixelPainter) rehearse() {
	foresee := func(shape art.Shape) { p.canvas.Foresee(p.render(shape, mazeActor)) }
	for _, d := range levels.Dirs() {
		for bite := range biteSteps + 1 {
			foresee(p.pacMan(Player{Facing: d, Mouth: float64(bite) / biteSteps}))
		}
		for _, ghost := range p.scene.Ghosts {
			for ripple := range 2 {
				ghost.Place = Place{At: levels.Cell{X: ripple}, Along: d}
				foresee(p.studio.ghost(ghost, false))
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

// actor also draws the half of somebody that has yet to leave by a tunnel's other mouth.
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
	const folded = 0.75 // How far into dying the sparks fly.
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
	p.actor(p.studio.ghost(ghost, p.scene.puzzle()), ghost.Place, layer)
	if p.scene.puzzle() && p.scene.Tile(ghost.At) == levels.Crystal { // A goal must never be out of sight.
		p.put(p.tile(&tiles[levels.Crystal]), 0.6, Place{At: ghost.At, Along: levels.Up, Behind: 0.25}, topLayer)
	}
}
