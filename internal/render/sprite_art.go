package render

import (
	"strings"

	"pacmaze/levels"
)

// sheet is one thing drawn in several sizes, the smallest first.
type sheet []picture

// sizes reads pictures that are drawn side by side, parted by |.
func sizes(drawn string) sheet {
	var pictures sheet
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

// within returns the largest picture that fits a side, or else the smallest.
func (a sheet) within(side int) picture {
	best := a[0]
	for _, candidate := range a {
		if len(candidate) <= side {
			best = candidate
		}
	}
	return best
}

// A ghost has two frames, for its rippling hem. Its eyes are drawn apart, since they move.
var ghostArt = [2]sheet{sizes(`
 ## | ### | #### |  ###  |  ####  |  #####  |
####|#####|######| ##### | ###### | ####### |
####|#####|######|#######|########|#########|
#  #|#####|######|#######|########|#########|
    |# # #|######|#######|########|#########|
    |     |# ## #|#######|########|#########|
    |     |      |# # # #|########|#########|
    |     |      |       |# #  # #|#########|
    |     |      |       |        |# ## ## #|`), sizes(`
 ## | ### | #### |  ###  |  ####  |  #####  |
####|#####|######| ##### | ###### | ####### |
####|#####|######|#######|########|#########|
#  #|#####|######|#######|########|#########|
    |# # #|######|#######|########|#########|
    |     |##  ##|#######|########|#########|
    |     |      |## # ##|########|#########|
    |     |      |       |## ## ##|#########|
    |     |      |       |        |## ### ##|`)}

var (
	crystalArt = sizes(`
 o | o# | o## |      |        |
###|o###|oo###| oo## | ooo### |
 + |###+|####+|oo####|oo#o####|
   | #+ | ##+ |####++|#####+++|
   |    |  +  | ##++ | ####++ |
   |    |     |  #+  |  ##++  |
   |    |     |      |   #+   |
   |    |     |      |        |`)
	boxArt = sizes(`
###|###.|####.|#####.|#######.|
#+#|#+#.|#++#.|##+##.|##+++##.|
###|###.|#++#.|#+#+#.|#+#+#+#.|
   |....|####.|##+##.|#++#++#.|
   |    |.....|#####.|#+#+#+#.|
   |    |     |......|##+++##.|
   |    |     |      |#######.|
   |    |     |      |........|`)
	holeArt = sizes(`
 # | ## | ### | #### |  ####  |
#.#|#..#|#+++#|#++++#| #++++# |
 # |#..#|#...#|#+..+#|#++..++#|
   | ## |#...#|#....#|#+....+#|
   |    | ### |#....#|#......#|
   |    |     | #### |#......#|
   |    |     |      | #....# |
   |    |     |      |  ####  |`)
	doorArt = sizes(`
## |+#++|+#+++|+#++++| +++++ | +++++++ |
 ##|+##+|+##++|+###++|++#++++|+++++++++|
## |+##+|+###+|+####+|++##+++|+#++##+++|
   |+#++|+##++|+####+|++###++|++#++##++|
   |    |+#+++|+###++|++##+++|+++#++##+|
   |    |     |+#++++|++#++++|++#++##++|
   |    |     |      | +++++ |+#++##+++|
   |    |     |      |       |+++++++++|
   |    |     |      |       | +++++++ |`)
	closedExitArt = sizes(`
 # | ## |#####|  ###  |  #####  |
#.#|#..#|#.#.#| #.#.# | ##.#.## |
#.#|####|#.#.#|##.#.##|#.#.#.#.#|
   |#..#|#.#.#|##.#.##|#.#.#.#.#|
   |    |#####|#######|#.#.#.#.#|
   |    |     |##.#.##|#########|
   |    |     |##.#.##|#.#.#.#.#|
   |    |     |       |#.#.#.#.#|
   |    |     |       |#.#.#.#.#|`)
	openExitArt = sizes(`
 # | ## | ### |  ###  |  #####  |
#o#|#oo#|#ooo#| #ooo# | #ooooo# |
#o#|#oo#|#ooo#|#oo+oo#|#ooo+ooo#|
   |#oo#|#ooo#|#o+++o#|#oo+++oo#|
   |    |#ooo#|#oo+oo#|#o+++++o#|
   |    |     |#oo+oo#|#ooo+ooo#|
   |    |     |#ooooo#|#ooo+ooo#|
   |    |     |       |#ooo+ooo#|
   |    |     |       |#ooooooo#|`)
	// A bonus is a banknote.
	bonusArt = sizes(`
    |     |      |       |         |
++++|+++++|++++++|+++++++|         |
+oo+|+#o#+|+#oo#+|+##o##+|+++++++++|
++++|+++++|+#oo#+|+#ooo#+|+###o###+|
    |     |++++++|+##o##+|+o#ooo#o+|
    |     |      |+++++++|+###o###+|
    |     |      |       |+++++++++|
    |     |      |       |         |
    |     |      |       |         |`)
	powerArt = sizes(`
###| ### |
###|#####|
###|#####|
   |#####|
   | ### |`)
	arrowArt = sizes(`
#  |
 # |
#  |`)
	// frameArt marks a cell and leaves what is in it visible.
	frameArt = sizes(`
# #|#  #|## ##|##  ##|##   ##|###   ###|
   |    |#   #|#    #|#     #|#       #|
# #|    |     |      |       |#       #|
   |#  #|#   #|      |       |         |
   |    |## ##|#    #|       |         |
   |    |     |##  ##|#     #|         |
   |    |     |      |##   ##|#       #|
   |    |     |      |       |#       #|
   |    |     |      |       |###   ###|`)
	eyesArt = sizes(`
# #|#  #|     |       |
# #|#  #|## ##|       |
   |    |#+ #+|### ###|
   |    |     |#++ #++|
   |    |     |### ###|
   |    |     |       |
   |    |     |       |`)
)

var tileArt = map[levels.Tile]sheet{
	levels.Bonus: bonusArt, levels.Crystal: crystalArt, levels.Box: boxArt, levels.Hole: holeArt,
	levels.DoorLeft: doorArt, levels.DoorRight: doorArt, levels.DoorUp: doorArt, levels.DoorDown: doorArt,
	levels.Exit: closedExitArt, levels.OpenExit: openExitArt,
}
