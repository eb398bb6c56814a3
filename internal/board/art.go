package board

import (
	"strings"

	"pacmaze/levels"
)

// art is one thing drawn in several sizes, the smallest first.
type art []picture

// sizes reads pictures that are drawn side by side, parted by |.
func sizes(sheet string) art {
	var pictures art
	for _, line := range strings.Split(sheet, "\n")[1:] {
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
func (a art) within(side int) picture {
	best := a[0]
	for _, candidate := range a {
		if len(candidate) <= side {
			best = candidate
		}
	}
	return best
}

// A ghost has two frames, for its rippling hem. Its eyes are drawn apart, since they move.
var ghostArt = [2]art{sizes(`
 ## | ### |  ###  |  #####  |
####|#####| ##### | ####### |
####|#####|#######|#########|
#  #|#####|#######|#########|
    |# # #|#######|#########|
    |     |#######|#########|
    |     |# # # #|#########|
    |     |       |#########|
    |     |       |# ## ## #|`), sizes(`
 ## | ### |  ###  |  #####  |
####|#####| ##### | ####### |
####|#####|#######|#########|
#  #|#####|#######|#########|
    |## ##|#######|#########|
    |     |#######|#########|
    |     |## # ##|#########|
    |     |       |#########|
    |     |       |## ### ##|`)}

var (
	crystalArt = sizes(`
 # | +# |  +  |   +   |
#+#|+###| +## |  +##  |
 # |####|+####| ++### |
   | ## | ### |++#####|
   |    |  #  | ##### |
   |    |     |  ###  |
   |    |     |   #   |`)
	boxArt = sizes(`
###|####|.#.#.|..#.#..|
#.#|#..#|#####|..#.#..|
###|#..#|.#.#.|#######|
   |####|#####|..#.#..|
   |    |.#.#.|#######|
   |    |     |..#.#..|
   |    |     |..#.#..|`)
	holeArt = sizes(`
 # | ## | ### |  ###  |
#.#|#++#|#+++#| #+++# |
 # |#++#|#+.+#|#++.++#|
   | ## |#+++#|#+...+#|
   |    | ### |#++.++#|
   |    |     | #+++# |
   |    |     |  ###  |`)
	doorArt = sizes(`
## |##++|+#+++|++#++++|
 ##|+###|+##++|++##+++|
## |+###|+###+|++###++|
   |##++|+##++|++####+|
   |    |+#+++|++###++|
   |    |     |++##+++|
   |    |     |++#++++|`)
	closedExitArt = sizes(`
#+#|#++#|#+++#|#######|
+#+|+##+|+#+#+|##+++##|
#+#|+##+|++#++|#+#+#+#|
   |#++#|+#+#+|#++#++#|
   |    |#+++#|#+#+#+#|
   |    |     |##+++##|
   |    |     |#######|`)
	openExitArt = sizes(`
###|####|#...#|#######|
#. |#..#|#.###|##....#|
###|#..#|#..##|##.####|
   |#..#|#.###|##...##|
   |    |#...#|##.####|
   |    |     |##....#|
   |    |     |#######|`)
	bonusArt = sizes(`
 ##|+##+|++##+|+++#+++|
 # |+#++|+#+++|++####+|
## |++#+|++#++|+#+#+++|
   |+##+|+++#+|++###++|
   |    |+##++|+++#+#+|
   |    |     |+####++|
   |    |     |+++#+++|`)
	powerArt = sizes(`
 # | ## | ### |
###|####|#####|
 # |####|#####|
   | ## |#####|
   |    | ### |`)
	// frameArt marks a cell and leaves what is in it visible.
	frameArt = sizes(`
# #|#  #|## ##|##   ##|
   |    |#   #|#     #|
# #|    |     |       |
   |#  #|#   #|       |
   |    |## ##|       |
   |    |     |#     #|
   |    |     |##   ##|`)
	eyesArt = sizes(`
# #|#  #|     |       |
# #|#  #|## ##|       |
   |    |#+ #+|### ###|
   |    |     |#++ #++|
   |    |     |### ###|
   |    |     |       |
   |    |     |       |`)
)

var tileArt = map[levels.Tile]art{
	levels.Bonus: bonusArt, levels.Crystal: crystalArt, levels.Box: boxArt, levels.Hole: holeArt,
	levels.DoorLeft: doorArt, levels.DoorRight: doorArt, levels.DoorUp: doorArt, levels.DoorDown: doorArt,
	levels.Exit: closedExitArt, levels.OpenExit: openExitArt,
}
