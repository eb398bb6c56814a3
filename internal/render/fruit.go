package render

import (
	"image/color"

	"pacmaze/internal/render/art"
	"pacmaze/internal/render/sprite"
	"pacmaze/internal/ui"
)

// Fruit is a kind of fruit. It affects only the drawing: the rules know a single fruit tile.
type Fruit uint8

// FruitOf returns the fruit of the level of a number, counted from 1. After the last they start again.
func FruitOf(number int) Fruit { return Fruit(max(number-1, 0) % len(fruits)) }

// fruits is in the order of the levels.
var fruits = [...]tileLooks{
	fruit(art.Strawberry{}, "♥", sprite.Inks{Main: ui.Red, Second: ui.Green, Hole: ui.Peach}, sprite.Sizes(`
 +++ |  + +  |
#####| #+++# |
##.##|#######|
 ### |##.##.#|
  #  | ##### |
     | ##.## |
     |  ###  |`)),
	fruit(art.Cherries{}, "%", sprite.Inks{Main: ui.Red, Second: ui.Forest, Hole: ui.Peach}, sprite.Sizes(`
   ++|     ++|
  + +|   ++ +|
##+ +|  +  + |
## ##|.## +  |
   ##|### .##|
     |### ###|
     |    ###|`)),
	fruit(art.Orange{}, "ó", sprite.Inks{Main: ui.Orange, Second: ui.Green, Hole: ui.Peach}, sprite.Sizes(`
  ++ |   +++ |
 ### | ##+## |
#.###|#.#####|
#####|#.#####|
 ### |#######|
     |#######|
     | ##### |`)),
	fruit(art.Grapes{}, "♣", sprite.Inks{Main: ui.Purple, Second: ui.Green, Hole: ui.Pink}, sprite.Sizes(`
  ++ |   +++ |
.#.#.|.# + .#|
#####|##.#.##|
 .#. | ##### |
  #  | .#.## |
     |  ###  |
     |   #   |`)),
	fruit(art.Banana{}, ")", sprite.Inks{Main: ui.Yellow, Second: ui.Brown, Hole: ui.Gold}, sprite.Sizes(`
   + |     + |
   ##|     ##|
   ##|     ##|
+###.|    ##.|
 ... |  ####.|
     |+####. |
     | ....  |`)),
	fruit(art.Apple{}, "ð", sprite.Inks{Main: ui.Red, Second: ui.Green, Hole: ui.White}, sprite.Sizes(`
  ++ |    ++ |
##+##| ##+## |
#.###|#.#####|
#####|#.#####|
 # # |#######|
     |#######|
     | ## ## |`)),
	fruit(art.Pineapple{}, "¥", sprite.Inks{Main: ui.Gold, Second: ui.Green, Hole: ui.Brown}, sprite.Sizes(`
+ + +| + + + |
 +++ |  +++  |
 #.# | ##.## |
 .#. | #.#.# |
 #.# | .#.#. |
     | #.#.# |
     |  #.#  |`)),
	fruit(art.Pear{}, "♠", sprite.Inks{Main: 148, Second: ui.Brown, Hole: ui.Peach}, sprite.Sizes(`
   + |    +  |
  #  |   #   |
 ### |  ###  |
#.###|  ###  |
 ### | #.### |
     |#.#####|
     | ##### |`)),
}

func fruit(shape art.Shape, glyph string, colors sprite.Inks, sheet sprite.Sheet) tileLooks {
	return tileLooks{
		maze:   look{glyphs: glyph + " ", ascii: "% ", style: ui.Strong(colors.Main)},
		puzzle: look{glyphs: glyph + " ", ascii: "% ", style: onGround(colors.Main)},
		sprite: sheet, inks: colors, shape: func(color.RGBA) art.Shape { return shape },
	}
}
