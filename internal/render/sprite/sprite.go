// Package sprite has the sprite view's pixel art.
//
// A Picture is a square drawn in characters, and a Sheet is one thing at several sizes. Pictures are
// stamped on Pixels, a bitmap that shows two pixels in each character of the terminal by using half blocks.
package sprite

import (
	"image"
	"strings"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Pixels is what sprites are drawn on.
type Pixels struct{ ui.Bitmap }

// Square fills a square around a centre. An even side has its extra pixel at the top left.
func (p *Pixels) Square(center image.Point, side int, color ui.Color) {
	for y := range side {
		for x := range side {
			p.Set(center.X-side/2+x, center.Y-side/2+y, color)
		}
	}
}

// Picture is a square of pixels, row by row. A space is transparent.
type Picture []string

// Faint leaves out every other pixel.
func (p Picture) Faint() (sparse Picture) {
	for y, line := range p {
		row := []byte(line)
		for x := 1 - y%2; x < len(row); x += 2 {
			row[x] = ' '
		}
		sparse = append(sparse, string(row))
	}
	return sparse
}

// Inks gives the colours for a picture's characters: Main for #, Second for + and Hole
// for a dot. An o is always white.
type Inks struct{ Main, Second, Hole ui.Color }

// Stamp draws a picture around a centre. Pictures face right, and are turned to face the way given.
func (p *Pixels) Stamp(center image.Point, art Picture, facing levels.Dir, ink Inks) {
	side := len(art)
	for row, line := range art {
		for column := range len(line) {
			x, y := column, row
			switch facing {
			case levels.Left:
				x = side - 1 - column
			case levels.Up:
				x, y = row, side-1-column
			case levels.Down:
				x, y = row, column
			}
			x, y = center.X-side/2+x, center.Y-side/2+y
			switch line[column] {
			case '#':
				p.Set(x, y, ink.Main)
			case '+':
				p.Set(x, y, ink.Second)
			case '.':
				p.Set(x, y, ink.Hole)
			case 'o':
				p.Set(x, y, ui.White)
			}
		}
	}
}

// Sheet is one thing drawn in several sizes, the smallest first.
type Sheet []Picture

// Sizes parses pictures that are drawn side by side, separated by |.
func Sizes(drawn string) Sheet {
	var pictures Sheet
	for _, line := range strings.Split(drawn, "\n")[1:] {
		for i, row := range strings.Split(strings.TrimSuffix(line, "|"), "|") {
			if i == len(pictures) {
				pictures = append(pictures, nil)
			}
			if len(pictures[i]) < len(row) {
				pictures[i] = append(pictures[i], row)
			}
		}
	}
	return pictures
}

// Within returns the largest picture that is at most side pixels wide, or else the smallest.
func (a Sheet) Within(side int) Picture {
	best := a[0]
	for _, candidate := range a {
		if len(candidate) <= side {
			best = candidate
		}
	}
	return best
}

// Ghost has two frames, for its rippling hem. Its eyes are drawn separately, since they move.
var Ghost = [2]Sheet{Sizes(`
 ## | ### | #### |  ###  |  ####  |  #####  |
####|#####|######| ##### | ###### | ####### |
####|#####|######|#######|########|#########|
#  #|#####|######|#######|########|#########|
    |# # #|######|#######|########|#########|
    |     |# ## #|#######|########|#########|
    |     |      |# # # #|########|#########|
    |     |      |       |# #  # #|#########|
    |     |      |       |        |# ## ## #|`), Sizes(`
 ## | ### | #### |  ###  |  ####  |  #####  |
####|#####|######| ##### | ###### | ####### |
####|#####|######|#######|########|#########|
#  #|#####|######|#######|########|#########|
    |# # #|######|#######|########|#########|
    |     |##  ##|#######|########|#########|
    |     |      |## # ##|########|#########|
    |     |      |       |## ## ##|#########|
    |     |      |       |        |## ### ##|`)}

// The tiles and marks. One that has a direction faces right.
var (
	Crystal = Sizes(`
 o | o. |  o  | o..# |       |         |
.#+|o.#+| o.# |oo..##| o.o.# |  o...#  |
 + | #+ |o..#+|##..++|oo...##| oo.o.## |
   |    | ##+ | #.#+ |+#####+|ooo...###|
   |    |  +  |  #+  | +#.#+ |++#####++|
   |    |     |      |  +#+  | +##.##+ |
   |    |     |      |   +   |  +#.#+  |
   |    |     |      |       |   +#+   |
   |    |     |      |       |    +    |`)
	Box = Sizes(`
###|###.|####.|#####.|#######.|
#+#|#+#.|#++#.|##+##.|##+++##.|
###|###.|#++#.|#+#+#.|#+#+#+#.|
   |....|####.|##+##.|#++#++#.|
   |    |.....|#####.|#+#+#+#.|
   |    |     |......|##+++##.|
   |    |     |      |#######.|
   |    |     |      |........|`)
	// Hole is square, like the box that fills it, and lit on its far side.
	Hole = Sizes(`
###|####|#####|######|#######|#########|
#.#|+..+|+###+|+####+|+#####+|+#######+|
###|+..+|+...+|+....+|++...++|++#####++|
   |++++|+...+|+....+|+.....+|++.....++|
   |    |+++++|+....+|+.....+|+.......+|
   |    |     |++++++|+.....+|+.......+|
   |    |     |      |+++++++|+.......+|
   |    |     |      |       |+.......+|
   |    |     |      |       |+++++++++|`)
	// RoundHole is for a maze, which has no floor to sink a square into.
	RoundHole = Sizes(`
 # | ### |  ###  |
#.#|#+++#| #+++# |
 # |#...#|#++.++#|
   |#...#|#.....#|
   | ### |#.....#|
   |     | #...# |
   |     |  ###  |`)
	Door = Sizes(`
.. |+.++|+.+++|++++++|+++++++|+++++++++|
 ..|+..+|+..++|++.+++|+++.+++|++++.++++|
.. |+..+|+...+|++..++|+++..++|++++..+++|
   |+.++|+..++|++...+|+.....+|+......++|
   |    |+.+++|++..++|+++..++|+.......+|
   |    |     |++.+++|+++.+++|+......++|
   |    |     |      |+++++++|++++..+++|
   |    |     |      |       |++++.++++|
   |    |     |      |       |+++++++++|`)
	ClosedExit = Sizes(`
 # | ## |#####|  ###  |  #####  |
#.#|#..#|#.#.#| #.#.# | ##.#.## |
#.#|####|#.#.#|##.#.##|#.#.#.#.#|
   |#..#|#.#.#|##.#.##|#.#.#.#.#|
   |    |#####|#######|#.#.#.#.#|
   |    |     |##.#.##|#########|
   |    |     |##.#.##|#.#.#.#.#|
   |    |     |       |#.#.#.#.#|
   |    |     |       |#.#.#.#.#|`)
	OpenExit = Sizes(`
 # | ## | ### |  ###  |  #####  |
#o#|#oo#|#ooo#| #ooo# | #ooooo# |
#o#|#oo#|#ooo#|#oo+oo#|#ooo+ooo#|
   |#oo#|#ooo#|#o+++o#|#oo+++oo#|
   |    |#ooo#|#oo+oo#|#o+++++o#|
   |    |     |#oo+oo#|#ooo+ooo#|
   |    |     |#ooooo#|#ooo+ooo#|
   |    |     |       |#ooo+ooo#|
   |    |     |       |#ooooooo#|`)
	// Bonus is a banknote.
	Bonus = Sizes(`
    |     |      |       |         |
####|#####|######|#######|         |
#oo#|#+o+#|#+oo+#|#++o++#|#########|
####|#####|#+oo+#|#+ooo+#|#+++o+++#|
    |     |######|#++o++#|#o+ooo+o#|
    |     |      |#######|#+++o+++#|
    |     |      |       |#########|
    |     |      |       |         |
    |     |      |       |         |`)
	Power = Sizes(`
###| ### |
###|#####|
###|#####|
   |#####|
   | ### |`)
	Arrow = Sizes(`
#  |
 # |
#  |`)
	// Frame marks a cell and leaves what is in it visible.
	Frame = Sizes(`
# #|#  #|## ##|##  ##|##   ##|###   ###|
   |    |#   #|#    #|#     #|#       #|
# #|    |     |      |       |#       #|
   |#  #|#   #|      |       |         |
   |    |## ##|#    #|       |         |
   |    |     |##  ##|#     #|         |
   |    |     |      |##   ##|#       #|
   |    |     |      |       |#       #|
   |    |     |      |       |###   ###|`)
	Eyes = Sizes(`
# #|#  #|     |       |
# #|#  #|## ##|       |
   |    |#+ #+|### ###|
   |    |     |#++ #++|
   |    |     |### ###|
   |    |     |       |
   |    |     |       |`)
)
