package marquee

import (
	"strconv"
	"strings"

	"pacmaze/internal/game/variant"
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

// picture is what large letters and the finale are drawn on.
type picture struct{ ui.Bitmap }

// stamp draws a figure that is written like the font's letters, and returns its width.
// A # is a pixel in the colour, and an o a white one.
func (p *picture) stamp(left, top int, art string, scale int, color ui.Color) (width int) {
	for y, row := range strings.Split(art, "/") {
		width = len(row) * scale
		for i := range width * scale {
			x := i / scale
			if ink := row[x/scale]; ink == '#' {
				p.Set(left+x, top+y*scale+i%scale, color)
			} else if ink == 'o' {
				p.Set(left+x, top+y*scale+i%scale, ui.White)
			}
		}
	}
	return width
}

// write draws a word in the middle, with the colours in turn.
func (p *picture) write(top int, word string, scale int, colors ...ui.Color) {
	width := -scale
	for _, letter := range word {
		width += (strings.IndexByte(font[letter], '/') + 1) * scale
	}
	x := (p.W - width) / 2
	for i, letter := range word {
		x += p.stamp(x, top, font[letter], scale, colors[i%len(colors)]) + scale
	}
}

// ScoreHeight is the rows that DrawScore takes.
const ScoreHeight = 3

// DrawScore draws a score large, at the top of an area. It needs half blocks.
func DrawScore(c *ui.Canvas, area ui.Rect, score int) {
	var digits picture
	digits.Reset(area.W, 2*ScoreHeight)
	digits.write(1, strconv.Itoa(score), 1, ui.Yellow)
	digits.Draw(c, area.X, area.Y)
}

// DrawTitle draws a game's name large, in the top five rows of an area, in the colours in turn.
func DrawTitle(c *ui.Canvas, area ui.Rect, word string, colors ...ui.Color) {
	var title picture
	title.Reset(area.W, 2*5)
	title.write(0, word, 2, colors...)
	title.Draw(c, area.X, area.Y)
}

// MedalWidth is the columns that DrawMedal takes.
const MedalWidth = 3

// MedalColor returns the colour of a medal's metal.
func MedalColor(medal variant.Medal) ui.Color {
	return [...]ui.Color{variant.Bronze: ui.Brown, variant.Silver: ui.Silver, variant.Gold: ui.Yellow}[medal]
}

// DrawMedal draws a medal as a badge with its initial, so that it needs neither colour nor Unicode.
// It draws nothing for NoMedal.
func DrawMedal(c *ui.Canvas, x, y int, medal variant.Medal) {
	badge := [...]string{variant.Bronze: "(B)", variant.Silver: "(S)", variant.Gold: "(G)"}[medal]
	c.Text(x, y, badge, ui.Block(MedalColor(medal)))
}
