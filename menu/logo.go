package menu

import (
	"pacmaze/ghosts"
	"pacmaze/internal/board"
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

// drawLogo draws the logo and a chase under it, and returns the first free row.
func drawLogo(c *ui.Canvas, page ui.Rect) int {
	left, top := page.X+(page.W-len(logo[0]))/2, page.Y+1
	rows := len(logo) / 2
	if c.ASCII { // Half blocks have no ASCII, so each pixel takes a line.
		rows, top = len(logo), page.Y
	}
	for y := range rows {
		for x := range logo[0] {
			color := ui.Blue
			if x >= pacManFrom && x < pacManTo {
				color = ui.Yellow
			}
			c.Set(left+x, top+y, logoRune(x, y, c.ASCII), ui.Ink(color))
		}
	}
	if c.ASCII {
		c.Centered(page, top+rows+1, "P A C M A Z E", ui.Strong(ui.White))
	} else {
		board.DrawChase(c, ui.Rect{X: left, Y: top + rows + 1, W: len(logo[0])}, ghosts.Kinds())
	}
	return page.Y + 11
}

func logoRune(x, y int, ascii bool) rune {
	if ascii {
		return rune(logo[y][x])
	}
	half := 0
	for i, row := range logo[2*y : 2*y+2] {
		if row[x] == '#' {
			half |= 1 << i
		}
	}
	return []rune(" ▀▄█")[half]
}
