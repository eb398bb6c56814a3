package depot

import (
	"testing"

	"pacmaze/levels"
)

// yardOf reads a store: m is a box, o the mouth and > the door.
func bitboardOf(rows ...string) (bitboard, mask) {
	marked := map[rune]mask{}
	for y, row := range rows {
		for x, letter := range row {
			marked[letter] |= bit(levels.Cell{X: x, Y: y})
		}
	}
	return newBitboard(marked[' ']|marked['m'], marked['o'], marked['>']), marked['m']
}

func TestClearCountsMovesAside(t *testing.T) {
	for name, c := range map[string]struct {
		rows   []string
		want   outcome
		asides int
	}{
		"a box along the wall":    {[]string{"##o##", "#   #", "# m #", "#  m#", "#   #"}, stuck, 0},
		"one after the other":     {[]string{"##o###", "#    #", "# m  #", "#  m #", "#    #"}, cleared, 0},
		"one must make way":       {[]string{"##o###", "##m###", "# m  #", "#    #", ">    #"}, cleared, 1},
		"no way behind the box":   {[]string{"##o##", "##m##", "#   #"}, stuck, 0},
		"a door leads behind it":  {[]string{"##o##", "##m##", ">   #"}, cleared, 0},
		"four that hold together": {[]string{"##o###", "#    #", "# mm #", "# mm #", "#    #"}, stuck, 0},
	} {
		b, boxes := bitboardOf(c.rows...)
		moves, got := b.clear(boxes)
		if got != c.want || got == cleared && len(moves)-boxes.count() != c.asides {
			t.Errorf("%s: verdict %d after %d moves for %d boxes", name, got, len(moves), boxes.count())
		}
	}
}
