package render

import (
	"image/color"

	"pacmaze/internal/art"
	"pacmaze/internal/ui"
)

// Fruit is a kind of fruit. It is only a look: the rules know one fruit tile.
type Fruit uint8

// FruitOf returns the fruit of the level of a number, counted from 1. After the last they start again.
func FruitOf(number int) Fruit { return Fruit(max(number-1, 0) % len(fruits)) }

// fruits is in the order of the levels.
var fruits = [...]tileLooks{
	fruit(art.Strawberry{}, "♥", inks{ui.Red, ui.Green, ui.Peach}, sizes(`
 +++ |  + +  |
#####| #+++# |
##.##|#######|
 ### |##.##.#|
  #  | ##### |
     | ##.## |
     |  ###  |`)),
	fruit(art.Cherries{}, "%", inks{ui.Red, ui.Forest, ui.Peach}, sizes(`
   ++|     ++|
  + +|   ++ +|
##+ +|  +  + |
## ##|.## +  |
   ##|### .##|
     |### ###|
     |    ###|`)),
	fruit(art.Orange{}, "ó", inks{ui.Orange, ui.Green, ui.Peach}, sizes(`
  ++ |   +++ |
 ### | ##+## |
#.###|#.#####|
#####|#.#####|
 ### |#######|
     |#######|
     | ##### |`)),
	fruit(art.Grapes{}, "♣", inks{ui.Purple, ui.Green, ui.Pink}, sizes(`
  ++ |   +++ |
.#.#.|.# + .#|
#####|##.#.##|
 .#. | ##### |
  #  | .#.## |
     |  ###  |
     |   #   |`)),
	fruit(art.Banana{}, ")", inks{ui.Yellow, ui.Brown, ui.Gold}, sizes(`
   + |     + |
   ##|     ##|
   ##|     ##|
+###.|    ##.|
 ... |  ####.|
     |+####. |
     | ....  |`)),
	fruit(art.Apple{}, "ð", inks{ui.Red, ui.Green, ui.White}, sizes(`
  ++ |    ++ |
##+##| ##+## |
#.###|#.#####|
#####|#.#####|
 # # |#######|
     |#######|
     | ## ## |`)),
	fruit(art.Pineapple{}, "¥", inks{ui.Gold, ui.Green, ui.Brown}, sizes(`
+ + +| + + + |
 +++ |  +++  |
 #.# | ##.## |
 .#. | #.#.# |
 #.# | .#.#. |
     | #.#.# |
     |  #.#  |`)),
	fruit(art.Pear{}, "♠", inks{148, ui.Brown, ui.Peach}, sizes(`
   + |    +  |
  #  |   #   |
 ### |  ###  |
#.###|  ###  |
 ### | #.### |
     |#.#####|
     | ##### |`)),
}

func fruit(shape art.Shape, glyph string, colors inks, sprite sheet) tileLooks {
	return tileLooks{
		maze:   look{glyphs: glyph + " ", ascii: "% ", style: ui.Strong(colors.main)},
		puzzle: look{glyphs: glyph + " ", ascii: "% ", style: onGround(colors.main)},
		sprite: sprite, inks: colors, shape: func(color.RGBA) art.Shape { return shape },
	}
}
