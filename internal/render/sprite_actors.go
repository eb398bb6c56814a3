package render

import (
	"bytes"
	"image"
	"math"

	"pacmaze/ghosts"
	"pacmaze/internal/render/sprite"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// widestMouth is half the angle of Pac-Man's open mouth.
const widestMouth = math.Pi / 4

// smallPacMan is drawn by hand, since at this size a computed circle comes out square.
var smallPacMan = sprite.Picture{" ###", "##  ", "##  ", " ###"}

// crown is worn by the ghost that a second player steers.
var crown = sprite.Picture{"     ", "# # #", "#####", "     ", "     "}

func (p spritePainter) player(player Player) {
	color, facing := ui.Yellow, player.Facing
	gape := widestMouth * (0.9 - player.Mouth)
	if p.scene.puzzle() {
		color = ui.Green
	}
	switch {
	case player.Dying > 0 && p.scene.puzzle():
		color = ui.Orange
	case player.Dying >= 1:
		return
	case player.Dying > 0.85:
		p.pixels.Stamp(p.center(player.Place), sprite.Frame.Within(p.actorSide), levels.Right, sprite.Inks{Main: color})
		return
	case player.Dying > 0: // His mouth opens upward until nothing is left.
		facing, gape = levels.Up, widestMouth+(math.Pi-widestMouth)*player.Dying/0.85
	}
	p.pixels.Stamp(p.center(player.Place), pacManPicture(p.actorSide, gape), facing, sprite.Inks{Main: color})
}

// rivalShade is a dark yellow, far dimmer than any ghost.
const rivalShade ui.Color = 58

func (p spritePainter) rival(rival Player) {
	picture := pacManPicture(p.actorSide, widestMouth*(0.9-rival.Mouth))
	p.pixels.Stamp(p.center(rival.Place), picture, rival.Facing, sprite.Inks{Main: rivalShade})
}

func pacManPicture(side int, gape float64) sprite.Picture {
	if side <= len(smallPacMan) {
		return smallPacMan
	}
	middle, drawn := float64(side-1)/2, make(sprite.Picture, side)
	for y := range side {
		row := bytes.Repeat([]byte{' '}, side)
		for x := range row {
			dx, dy := float64(x)-middle, float64(y)-middle
			if dx*dx+dy*dy <= middle*middle+middle+1 && math.Abs(math.Atan2(dy, dx+0.1+0.5*float64(1-side%2))) > gape {
				row[x] = '#'
			}
		}
		drawn[y] = string(row)
	}
	return drawn
}

func (p spritePainter) ghost(ghost Ghost) {
	at, color := p.center(ghost.Place), ghost.color(p.scene.puzzle())
	body := sprite.Ghost[(ghost.At.X+ghost.At.Y)%2].Within(p.actorSide)
	if ghost.Mood == Eaten {
		p.pixels.Stamp(at, sprite.Eyes.Within(p.actorSide), levels.Right, sprite.Inks{Main: ui.White, Second: ui.Navy})
		return
	}
	p.pixels.Stamp(at, body, levels.Right, sprite.Inks{Main: color})
	if ghost.Marked {
		p.pixels.Stamp(image.Pt(at.X, at.Y-len(body)/2-1), crown, levels.Right, sprite.Inks{Main: ui.White})
	}
	side := len(body)
	corner := image.Pt(at.X-side/2, at.Y-side/2)
	for x := 0; x < side && ghost.capped(p.scene.puzzle()); x++ {
		for y := range side/7 + 1 {
			if body[y][x] != ' ' {
				p.pixels.Set(corner.X+x, corner.Y+y, ghost.color(false))
			}
		}
	}
	if ghost.Mood == Hunting {
		p.eyes(corner, side, ghost.Along)
		return
	}
	// A frightened ghost stares, with a trembling mouth.
	inset := side / 3
	p.pixels.Set(corner.X+inset, corner.Y+inset, ui.Black)
	p.pixels.Set(corner.X+side-1-inset, corner.Y+inset, ui.Black)
	for x := 1; x < side-1 && side > 4; x++ {
		p.pixels.Set(corner.X+x, corner.Y+side*2/3-x%2*(side/7), ui.Black)
	}
}

// eyes look the way that the ghost is heading.
func (p spritePainter) eyes(corner image.Point, side int, heading levels.Dir) {
	look := levels.Cell{}.Add(heading)
	if side < 7 { // Too small to look sideways, and still have two eyes.
		white, pupil := corner.Y+1, corner.Y+2
		if heading == levels.Up {
			white, pupil = pupil, white
		}
		for _, x := range [...]int{corner.X + 1, corner.X + side - 2} {
			p.pixels.Set(x, white, ui.White)
			p.pixels.Set(x, pupil, ui.Navy)
		}
		return
	}
	eye, top := side/3, corner.Y+2
	for _, left := range [...]int{corner.X + 1, corner.X + side - 1 - eye} {
		p.pixels.Square(image.Pt(left+eye/2, top+eye/2), eye, ui.White)
		// The pupil fills the eye's edge on the side that it looks to.
		x, y := left+(look.X+1)*(eye-1)/2, top+(look.Y+2)*(eye-1)/3
		if look.X == 0 {
			y = top + (look.Y+1)*(eye-1)/2
			x = left + eye/2
		}
		p.pixels.Set(x, y, ui.Navy)
		if eye > 2 {
			p.pixels.Set(x, y+1-2*max(look.Y, 0), ui.Navy)
		}
	}
}

// DrawChase draws the ghosts after Pac-Man, and pellets before him, four rows high.
func DrawChase(c *ui.Canvas, area ui.Rect, kinds []ghosts.Kind) {
	const side = 7
	p := spritePainter{&spriteView{grid: grid{side: side + 2}}, &Scene{Level: &levels.Level{}}, side, side, wallStyle{}}
	p.pixels.Reset(area.W, side+1)
	place := func(i int) Place { return Place{At: levels.Cell{X: i}, Along: levels.Right} }
	for i := range kinds {
		p.ghost(Ghost{Place: place(i), Kind: &kinds[len(kinds)-1-i]})
	}
	pacMan := place(len(kinds))
	pacMan.Behind = -0.4
	p.player(Player{Place: pacMan, Facing: levels.Right})
	for at := p.center(pacMan); at.X < area.W-side-2; {
		at.X += 5
		p.pixels.Set(at.X, at.Y, ui.Peach)
	}
	p.pixels.Stamp(image.Pt(area.W-3, p.center(pacMan).Y), sprite.Power.Within(5), levels.Right, sprite.Inks{Main: ui.Peach})
	p.pixels.Draw(c, area.X, area.Y)
}
