package menu

import (
	"pacmaze/ghosts"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
)

// logo is in pixels, two rows to a line of text. Its C is Pac-Man.
var logo = [...]string{
	"######      ##        ####    ##     ##     ##     ######## #######",
	"#######    ####     ########  ###   ###    ####    ######## #######",
	"##   ##    ####     #######   #### ####    ####        ###  ##     ",
	"##   ##   ##  ##   ######     #########   ##  ##      ###   #####  ",
	"#######   ##  ##   ######     ## ### ##   ##  ##     ###    #####  ",
	"######   ########   #######   ##  #  ##  ########   ###     ##     ",
	"##       ########   ########  ##     ##  ########  ######## #######",
	"##      ##      ##    ####    ##     ## ##      ## ######## #######",
}

// The columns of the logo that are Pac-Man.
const pacManFrom, pacManTo = 19, 29

// logoHeight is the rows that drawLogo takes, with its margins.
const logoHeight = 11

// drawLogo draws the logo and a chase under it.
func drawLogo(c *ui.Canvas, page ui.Rect) {
	left, top := page.X+(page.W-len(logo[0]))/2, page.Y+1
	for y := range logo {
		for x := range logo[y] {
			if c.ASCII { // It has no half blocks, so each pixel takes a line.
				c.Pixels(left+x, top+y, logoPixel(x, y), logoPixel(x, y))
			} else if y%2 == 0 {
				c.Pixels(left+x, top+y/2, logoPixel(x, y), logoPixel(x, y+1))
			}
		}
	}
	if c.ASCII {
		c.Centered(page, top+len(logo)+1, "PACMAZE", ui.Strong(ui.White))
	} else {
		fourThatFit := ghosts.Kinds()[:4]
		render.DrawChase(c, ui.Rect{X: left, Y: top + len(logo)/2 + 1, W: len(logo[0])}, fourThatFit)
	}
}

func logoPixel(x, y int) ui.Color {
	switch {
	case logo[y][x] == ' ':
		return ui.Plain
	case x >= pacManFrom && x < pacManTo:
		return ui.Yellow
	}
	return ui.Blue
}
