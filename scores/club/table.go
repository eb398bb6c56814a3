package club

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

const (
	// mostRows is the length of a table.
	mostRows = 100
	// mostFalseCodeTime is how long a visit spends on codes that prove false, before it plays no more.
	mostFalseCodeTime = 3 * time.Second
)

// Tables returns those that a club shows at a time: today's and this week's, and then each game's all-time table.
func Tables(now time.Time) (current []scores.Table) {
	var allTime []scores.Table
	for _, v := range variant.BuiltIn() {
		allTime = append(allTime, scores.AllTime(v.Category()))
		if v.Period != nil {
			current = append(current, scores.OnMazes(v.Category(), v.Period.SeedAt(now)))
		}
	}
	return append(current, allTime...)
}

// hasBegun reports false for the seed of a day or a week that has not yet begun anywhere on Earth.
func (c *Club) hasBegun(v *variant.Variant, seed uint64) bool {
	const earliestZone = 14 * time.Hour // UTC+14, in Kiribati.
	start, isPeriod := v.PeriodOf(seed)
	return !isPeriod || !start.After(c.now.Add(earliestZone))
}

// entry is a run's file that is a candidate for a table's row. Its code may not have been verified yet.
type entry struct {
	file
	fileName string
}

// date returns the date at the start of the file's name, or else the file's modification time.
func (e entry) date() time.Time {
	if date, err := time.Parse(dateLayout, datePart(e.fileName)); err == nil {
		return date.Local()
	}
	return time.Unix(0, e.Modified).Truncate(time.Second)
}

// entries returns a table's entries, the best first. Ties go by file name, not file time, so all members see one order.
func (c *Club) entries(table scores.Table) (all []entry) {
	v := variant.OfCategory(table.Of)
	for name, f := range c.cache.Files {
		if f.isRun() && f.Kind == v.Kind && (!table.OfSeed || f.Seed == table.Seed) && c.hasBegun(v, f.Seed) {
			all = append(all, entry{f, name})
		}
	}
	slices.SortFunc(all, func(a, b entry) int {
		return cmp.Or(b.Score-a.Score, strings.Compare(a.fileName, b.fileName)) // A name starts with the run's date.
	})
	return all
}

// Top returns each member's best in a table, the highest first. It plays only the codes
// that would be shown, so a long history costs a new member little.
func (c *Club) Top(ctx context.Context, table scores.Table) (rows []scores.Run) {
	entries, placed := c.entries(table), map[string]bool{}
	for i, e := range entries {
		c.Progress("Checking the club's runs", i, len(entries))
		member := text.NameKey(e.Name)
		if len(rows) == mostRows || placed[member] || !c.verify(ctx, &e) {
			continue
		}
		placed[member] = true
		row := scores.Run{
			ID: e.ID + "-" + member, Owner: scores.Member, Category: table.Of, Seed: e.Seed, Name: e.Name, Date: e.date(),
			Figures: scores.Figures{Score: e.Score}, Level: e.Level, Code: e.Code,
		}
		// If one game was sent under two names, nothing shows who really played it. So both rows
		// stay, and both are marked.
		for _, other := range entries {
			if other.ID == e.ID && !text.SameName(other.Name, e.Name) && !hasName(row.SameKeys, other.Name) {
				row.SameKeys = append(row.SameKeys, other.Name)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// verify plays an entry's code unless that has been done, and reports whether it is true. The entry then has its Code.
func (c *Club) verify(ctx context.Context, e *entry) bool {
	if e.Code != "" || !c.reached || ctx.Err() != nil || c.falseCodeTime >= mostFalseCodeTime {
		return e.Code != ""
	}
	claim, same := c.readClaim(ctx, e.fileName)
	if !same {
		return false
	}
	start := time.Now()
	if _, err := claim.Play(); err != nil {
		c.falseCodeTime += time.Since(start)
		c.cache.put(e.fileName, file{stamp: e.stamp})
		return false
	}
	e.Code = claim.Code()
	c.cache.put(e.fileName, e.file)
	return true
}

// Place returns the index of the member's row in a table, or -1.
func (m Membership) Place(rows []scores.Run) int {
	return slices.IndexFunc(rows, func(row scores.Run) bool { return text.SameName(row.Name, m.Name) })
}

// Board is a club's table, with its rows, as a member sees it.
type Board struct {
	Table scores.Table
	Rows  []scores.Run
	// Passed has the rows of those who have overtaken the member since the member last saw the
	// table, or first entered it.
	Passed []scores.Run
}

// Title names the table, as in "today's Daily".
func (b Board) Title() string {
	v := variant.OfCategory(b.Table.Of)
	if b.Table.OfSeed {
		return v.Period.Present + "'s " + v.Title
	}
	return "all-time " + v.Title
}

// Boards returns the current Tables with their rows. Seen names those that the player has just looked at.
func (c *Club) Boards(ctx context.Context, seen ...scores.Table) (all []Board) {
	var known []knownLeaders
	for _, table := range Tables(c.now) {
		board := Board{Table: table, Rows: c.Top(ctx, table)}
		if leaders, tracked := c.findPassed(&board, slices.Contains(seen, table)); tracked {
			known = append(known, leaders)
		}
		all = append(all, board)
	}
	same := func(a, b knownLeaders) bool { return a.Table == b.Table && slices.Equal(a.Ahead, b.Ahead) }
	if !slices.EqualFunc(known, c.cache.Known, same) {
		c.cache.Known = known
		c.cache.changed = true
	}
	return all
}

// findPassed fills in board.Passed, and returns the members whom the player now knows to be ahead. One leaves that list
// only when seen to be behind, so a file that goes missing for a while is not reported again when it is back.
func (c *Club) findPassed(board *Board, seen bool) (leaders knownLeaders, tracked bool) {
	leaders.Table = board.Table
	before := slices.IndexFunc(c.cache.Known, func(k knownLeaders) bool { return k.Table == board.Table })
	if before >= 0 {
		leaders.Ahead = slices.Clone(c.cache.Known[before].Ahead)
	}
	place := c.Place(board.Rows)
	if place < 0 {
		return leaders, before >= 0
	}
	own := board.Rows[place]
	for _, row := range board.Rows {
		member := text.NameKey(row.Name)
		switch {
		case row.Score <= own.Score:
			leaders.Ahead = slices.DeleteFunc(leaders.Ahead, func(name string) bool { return name == member })
		case slices.Contains(leaders.Ahead, member):
		case seen, before < 0 && !row.Date.After(own.Date): // In a new table, runs older than the member's are no news.
			leaders.Ahead = append(leaders.Ahead, member)
		default:
			board.Passed = append(board.Passed, row)
		}
	}
	return leaders, true
}
