package sprite

import "strings"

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

// Within returns the largest picture that fits a side, or else the smallest.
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
