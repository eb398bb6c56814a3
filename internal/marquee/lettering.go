package marquee

import (
	"strconv"
	"strings"

	"pacmaze/internal/ui"
)

// font has the characters that are ever drawn large, five pixels high, with slashes between the rows.
var font = map[rune]string{
	'0': " ## /#  #/#  #/#  #/ ## ", '1': " # /## / # / # /###", '2': "### /   #/ ## /#   /####", '3': "### /   #/ ## /   #/### ",
	'4': "#  #/#  #/####/   #/   #", '5': "####/#   /### /   #/### ", '6': " ## /#   /### /#  #/ ## ", '7': "####/   #/  # / #  / #  ",
	'8': " ## /#  #/ ## /#  #/ ## ", '9': " ## /#  #/ ###/   #/ ## ", ' ': "  /  /  /  /  ",
	'A': " ## /#  #/####/#  #/#  #", 'D': "### /#  #/#  #/#  #/### ", 'E': "####/#   /### /#   /####", 'I': "###/ # / # / # /###",
	'L': "#   /#   /#   /#   /####", 'N': "#  #/## #/# ##/#  #/#  #", 'O': " ## /#  #/#  #/#  #/ ## ", 'S': " ###/#   / ## /   #/### ",
	'U': "#  #/#  #/#  #/#  #/ ## ", 'W': "#   #/#   #/# # #/# # #/ # # ", 'Y': "#   #/ # # /  #  /  #  /  #  ",
	'B': "### /#  #/### /#  #/### ", 'T': "#####/  #  /  #  /  #  /  #  ", 'Z': "####/   #/ ## /#   /####",
}

// picture is square pixels, two to a character.
type picture struct {
	area   ui.Rect
	pixels []ui.Color
}

func newPicture(area ui.Rect) picture { return picture{area, make([]ui.Color, 2*area.W*area.H)} }

func (p picture) set(x, y int, color ui.Color) {
	if x >= 0 && x < p.area.W && y >= 0 && y < 2*p.area.H {
		p.pixels[y*p.area.W+x] = color
	}
}

// stamp draws art that is spelled like the font's, with an o for white, and returns its width.
func (p picture) stamp(left, top int, art string, scale int, color ui.Color) (width int) {
	for y, row := range strings.Split(art, "/") {
		width = len(row) * scale
		for i := range width * scale {
			x := i / scale
			if ink := row[x/scale]; ink == '#' {
				p.set(left+x, top+y*scale+i%scale, color)
			} else if ink == 'o' {
				p.set(left+x, top+y*scale+i%scale, ui.White)
			}
		}
	}
	return width
}

// write draws a word in the middle, with the colours in turn.
func (p picture) write(top int, word string, scale int, colors ...ui.Color) {
	width := -scale
	for _, letter := range word {
		width += (strings.IndexByte(font[letter], '/') + 1) * scale
	}
	x := (p.area.W - width) / 2
	for i, letter := range word {
		x += p.stamp(x, top, font[letter], scale, colors[i%len(colors)]) + scale
	}
}

func (p picture) show(c *ui.Canvas) {
	for y := range p.area.H {
		for x := range p.area.W {
			top, bottom := p.pixels[2*y*p.area.W+x], p.pixels[(2*y+1)*p.area.W+x]
			if c.ASCII { // It has no half blocks.
				bottom = top
			}
			c.Pixels(p.area.X+x, p.area.Y+y, top, bottom)
		}
	}
}

// ScoreHeight is the rows that DrawScore takes.
const ScoreHeight = 3

// DrawScore draws a score large, at the top of an area. It needs half blocks.
func DrawScore(c *ui.Canvas, area ui.Rect, score int) {
	area.H = ScoreHeight
	digits := newPicture(area)
	digits.write(1, strconv.Itoa(score), 1, ui.Yellow)
	digits.show(c)
}

// DrawTitle draws a game's name large, in the top five rows of an area, in the colours in turn.
func DrawTitle(c *ui.Canvas, area ui.Rect, word string, colors ...ui.Color) {
	area.H = 5
	title := newPicture(area)
	title.write(0, word, 2, colors...)
	title.show(c)
}
