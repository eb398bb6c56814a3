package depot

import (
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// bitboardOf reads a store: m is a box, o the opening and > the door.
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
		want   clearability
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

// store draws a walled room as a bitboard and as a level. Its opening is a hole, which takes a box as a opening does.
func store(t *rapid.T) (bitboard, mask, *levels.Level) {
	rows := []string{"###o###"}
	for range 4 {
		rows = append(rows, "#"+string(rapid.SliceOfN(rapid.SampledFrom([]byte("     m#")), 5, 5).Draw(t, "row"))+"#")
	}
	b, boxes := bitboardOf(rows...)
	return b, boxes, levelOf(b, boxes)
}

func levelOf(b bitboard, boxes mask) *levels.Level {
	level := levels.New(levels.Size{Width: maskSide, Height: maskSide}, levels.Puzzle)
	for i, cells := range []mask{^b.floor, boxes, b.opening, bit(levels.Cell{X: 7, Y: 7})} {
		for c := range cells.each() {
			level.SetLetter(c.cell(), levels.Letter("#mh*"[i]))
		}
	}
	return level
}

// shiftsByStep tries every move of the game that pushes no other box.
func shiftsByStep(start *game.State, box levels.Cell) (ends mask) {
	type node struct {
		*game.State
		box levels.Cell
	}
	seen := map[[2]levels.Cell]bool{}
	for queue := []node{{start, box}}; len(queue) > 0; queue = queue[1:] {
		for _, d := range levels.Dirs() {
			next := node{queue[0].Clone(), queue[0].box}
			if attempt := next.Try(d); attempt == game.Push && next.Player.Add(d) == next.box {
				next.box = next.box.Add(d)
				ends |= bit(next.box)
			} else if attempt != game.Walk {
				continue
			}
			next.Step(game.Move(d))
			if key := [2]levels.Cell{next.Player, next.box}; !seen[key] && next.Tile(next.box) == levels.Box {
				seen[key], queue = true, append(queue, next)
			}
		}
	}
	return ends
}

func TestShiftsAgreeWithStep(t *testing.T) {
	seeded.Check(t, 5, func(t *rapid.T) {
		b, boxes, level := store(t)
		inside := b.opening.shifted(levels.Down) & b.floor &^ boxes
		if inside == 0 {
			return
		}
		level.SetLetter(inside.cell(), levels.Player.Letter())
		b.floor &^= b.opening // He can't stand in a hole, as he can in the opening.
		for box := range boxes.each() {
			want := shiftsByStep(game.New(level, game.Setup{}), box.cell())
			moves, out := b.appendHauls(nil, position{boxes, b.reach(inside, boxes)}, box)
			for _, move := range moves {
				if move.to&want == 0 {
					t.Fatalf("the box at %v can't get to %v\n%s", box.cell(), move.to.cell(), level.Encode(levels.Pac))
				}
			}
			if out != (want&b.opening != 0) {
				t.Fatalf("the box at %v gets out: %v\n%s", box.cell(), out, level.Encode(levels.Pac))
			}
		}
	})
}

// BenchmarkReach finds where the player can walk, which designing a depot does after every push that it tries.
func BenchmarkReach(b *testing.B) {
	store, boxes := bitboardOf("###o###", "#     #", "# m m #", "#  m  #", "# m m #", "#     #")
	inside := store.opening.shifted(levels.Down)
	b.Run("bitboard", func(b *testing.B) {
		for b.Loop() {
			store.reach(inside, boxes)
		}
	})
	b.Run("pushing", func(b *testing.B) {
		board := pushing.FromLevel(levelOf(store, boxes))
		for from := board.Cell(inside.cell()); b.Loop(); {
			board.Fill(pushing.Walk, from)
		}
	})
}
