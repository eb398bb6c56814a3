package render

import (
	"image/color"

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

var fruits = [...]fruitLooks{
	Strawberry: fruit("strawberry", art.Strawberry{}, "♥", inks{ui.Red, ui.Green, ui.Peach}, sizes(`
 +++ |  + +  |
#####| #+++# |
##.##|#######|
 ### |##.##.#|
  #  | ##### |
     | ##.## |
     |  ###  |`)),
	Cherries: fruit("cherries", art.Cherries{}, "%", inks{ui.Red, ui.Forest, ui.Peach}, sizes(`
   ++|     ++|
  + +|   ++ +|
##+ +|  +  + |
## ##|.## +  |
   ##|### .##|
     |### ###|
     |    ###|`)),
	Orange: fruit("orange", art.Orange{}, "ó", inks{ui.Orange, ui.Green, ui.Peach}, sizes(`
  ++ |   +++ |
 ### | ##+## |
#.###|#.#####|
#####|#.#####|
 ### |#######|
     |#######|
     | ##### |`)),
	Grapes: fruit("grapes", art.Grapes{}, "♣", inks{ui.Purple, ui.Green, ui.Pink}, sizes(`
  ++ |   +++ |
.#.#.|.# + .#|
#####|##.#.##|
 .#. | ##### |
  #  | .#.## |
     |  ###  |
     |   #   |`)),
	Banana: fruit("banana", art.Banana{}, ")", inks{ui.Yellow, ui.Brown, ui.Gold}, sizes(`
   + |     + |
   ##|     ##|
   ##|     ##|
+###.|    ##.|
 ... |  ####.|
     |+####. |
     | ....  |`)),
	Apple: fruit("apple", art.Apple{}, "ð", inks{ui.Red, ui.Green, ui.White}, sizes(`
  ++ |    ++ |
##+##| ##+## |
#.###|#.#####|
#####|#.#####|
 # # |#######|
     |#######|
     | ## ## |`)),
	Pineapple: fruit("pineapple", art.Pineapple{}, "¥", inks{ui.Gold, ui.Green, ui.Brown}, sizes(`
+ + +| + + + |
 +++ |  +++  |
 #.# | ##.## |
 .#. | #.#.# |
 #.# | .#.#. |
     | #.#.# |
     |  #.#  |`)),
	Pear: fruit("pear", art.Pear{}, "♠", inks{148, ui.Brown, ui.Peach}, sizes(`
   + |    +  |
  #  |   #   |
 ### |  ###  |
#.###|  ###  |
 ### | #.### |
     |#.#####|
     | ##### |`)),
}

type fruitLooks struct {
	name string
	tileLooks
}

func fruit(name string, shape art.Shape, glyph string, colors inks, sprite sheet) fruitLooks {
	return fruitLooks{name, tileLooks{
		maze:   look{glyphs: glyph + " ", ascii: "% ", style: ui.Strong(colors.main)},
		puzzle: look{glyphs: glyph + " ", ascii: "% ", style: onGround(colors.main)},
		sprite: sprite, inks: colors, shape: func(color.RGBA) art.Shape { return shape },
	}}
}
