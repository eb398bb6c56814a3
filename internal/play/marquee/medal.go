package marquee

import (
	"pacmaze/internal/game/variant"
	"pacmaze/internal/ui"
)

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
