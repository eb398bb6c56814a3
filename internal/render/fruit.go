package render

import (
	"pacmaze/internal/art"
	"pacmaze/internal/ui"
)

// Fruit is a kind of fruit. It is only a look: the rules know one fruit tile.
type Fruit uint8

// The fruit, in the order of the levels.
const (
	Strawberry Fruit = iota
	Cherries
	Orange
	Grapes
	Banana
	Apple
	Pineapple
	Pear
)

// FruitOf returns the fruit of the level of a number, counted from 1. After the last they start again.
func FruitOf(number int) Fruit { return Fruit(max(number-1, 0) % len(fruits)) }

func (f Fruit) String() string { return fruits[f].name }

var fruits = [...]struct {
	name  string
	shape art.Shape
	glyph string
	inks  inks
	sheet sheet
}{
	Strawberry: {"strawberry", art.Strawberry{}, "♥", inks{ui.Red, ui.Green, ui.Peach}, sizes(`
 +++ |  + +  |
#####| #+++# |
##.##|#######|
 ### |##.##.#|
  #  | ##### |
     | ##.## |
     |  ###  |`)},
	Cherries: {"cherries", art.Cherries{}, "%", inks{ui.Red, ui.Forest, ui.Peach}, sizes(`
   ++|     ++|
  + +|   ++ +|
##+ +|  +  + |
## ##|.## +  |
   ##|### .##|
     |### ###|
     |    ###|`)},
	Orange: {"orange", art.Orange{}, "ó", inks{ui.Orange, ui.Green, ui.Peach}, sizes(`
  ++ |   +++ |
 ### | ##+## |
#.###|#.#####|
#####|#.#####|
 ### |#######|
     |#######|
     | ##### |`)},
	Grapes: {"grapes", art.Grapes{}, "♣", inks{ui.Purple, ui.Green, ui.Pink}, sizes(`
  ++ |   +++ |
.#.#.|.# + .#|
#####|##.#.##|
 .#. | ##### |
  #  | .#.## |
     |  ###  |
     |   #   |`)},
	Banana: {"banana", art.Banana{}, ")", inks{ui.Yellow, ui.Brown, ui.Gold}, sizes(`
   + |     + |
   ##|     ##|
   ##|     ##|
+###.|    ##.|
 ... |  ####.|
     |+####. |
     | ....  |`)},
	Apple: {"apple", art.Apple{}, "ð", inks{ui.Red, ui.Green, ui.White}, sizes(`
  ++ |    ++ |
##+##| ##+## |
#.###|#.#####|
#####|#.#####|
 # # |#######|
     |#######|
     | ## ## |`)},
	Pineapple: {"pineapple", art.Pineapple{}, "¥", inks{ui.Gold, ui.Green, ui.Brown}, sizes(`
+ + +| + + + |
 +++ |  +++  |
 #.# | ##.## |
 .#. | #.#.# |
 #.# | .#.#. |
     | #.#.# |
     |  #.#  |`)},
	Pear: {"pear", art.Pear{}, "♠", inks{148, ui.Brown, ui.Peach}, sizes(`
   + |    +  |
  #  |   #   |
 ### |  ###  |
#.###|  ###  |
 ### | #.### |
     |#.#####|
     | ##### |`)},
}

func (f Fruit) look(ground ui.Color) look {
	return look{glyphs: fruits[f].glyph + " ", ascii: "% ", style: ui.Style{FG: fruits[f].inks.main, BG: ground, Bold: true}}
}
