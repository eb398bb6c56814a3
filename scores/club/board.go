package club

import (
	"context"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/scores"
)

// Board is a table as a member sees it.
type Board struct {
	Table scores.Table
	Rows  []scores.Run
	// Passed has the rows of those who have gone ahead of the player, since the player last saw the table or else entered it.
	Passed []scores.Run
}

// Title names the board's table, as in "today's Daily".
func (b Board) Title() string {
	g := variant.OfCategory(b.Table.Of)
	if b.Table.OfSeed {
		return g.Period.Present + "'s " + g.Title
	}
	return "all-time " + g.Title
}

// Boards returns the Tables of a time. The player has seen those that are named, as they are now.
func (c *Club) Boards(ctx context.Context, now time.Time, seen ...scores.Table) (boards []Board) {
	var known []field
	for _, table := range Tables(now) {
		board := Board{Table: table, Rows: c.Top(ctx, table)}
		if place := c.Place(board.Rows); place >= 0 {
			ahead := field{Table: table}
			for _, row := range board.Rows[:place] {
				if slices.Contains(seen, table) || c.wasAhead(table, row, board.Rows[place]) {
					ahead.Ahead = append(ahead.Ahead, strings.ToLower(row.Name))
				} else {
					board.Passed = append(board.Passed, row)
				}
			}
			known = append(known, ahead)
		}
		boards = append(boards, board)
	}
	if !slices.EqualFunc(known, c.index.Known, func(a, b field) bool { return a.Table == b.Table && slices.Equal(a.Ahead, b.Ahead) }) {
		c.index.Known, c.index.changed = known, true
	}
	return boards
}

// wasAhead reports whether a row above the player's own is no news. In a table that is new to the player, the dates tell.
func (c *Club) wasAhead(table scores.Table, row, own scores.Run) bool {
	if i := slices.IndexFunc(c.index.Known, func(f field) bool { return f.Table == table }); i >= 0 {
		return slices.Contains(c.index.Known[i].Ahead, strings.ToLower(row.Name))
	}
	return !row.Date.After(own.Date)
}
