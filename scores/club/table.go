package club

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/scores"
)

const (
	// mostRows is the length of a table.
	mostRows = 100
	// mostWasted is how long a visit spends on codes that prove false, before it plays no more.
	mostWasted = 3 * time.Second
)

// Tables returns those that are played for at a time: each period's, then each game's all-time.
func Tables(now time.Time) (current []scores.Table) {
	var allTime []scores.Table
	for _, g := range variant.BuiltIn() {
		allTime = append(allTime, scores.AllTime(g.Category()))
		if g.Period != nil {
			current = append(current, scores.OnMazes(g.Category(), g.Period.SeedAt(now)))
		}
	}
	return append(current, allTime...)
}

// claim is a file that wants a place in a table.
type claim struct {
	file
	fileName string
	date     time.Time
}

// claims returns a table's, the best first.
func (c *Club) claims(table scores.Table) (all []claim) {
	for name, f := range c.index.Files {
		if f.Kind != variant.Kind(table.Of) || table.OfSeed && f.Seed != table.Seed {
			continue
		}
		date, err := time.Parse(dateLayout, name[:min(len(name), len(dateLayout))])
		if err != nil {
			date = time.Unix(0, f.Modified).Truncate(time.Second)
		}
		all = append(all, claim{f, name, date.Local()})
	}
	slices.SortFunc(all, func(a, b claim) int {
		if a.Score != b.Score {
			return b.Score - a.Score
		}
		return cmp.Or(a.date.Compare(b.date), cmp.Compare(a.Modified, b.Modified), strings.Compare(a.fileName, b.fileName))
	})
	return all
}

// Top returns each member's best in a table, the highest first. Going down the claims,
// it plays only those that would be shown, so a long history costs a new member little.
func (c *Club) Top(ctx context.Context, table scores.Table) (rows []scores.Run) {
	taken, placed := map[string]bool{}, map[string]bool{} // The same keys belong to the earliest name.
	for _, claim := range c.claims(table) {
		member := strings.ToLower(claim.Name)
		if len(rows) < mostRows && !taken[claim.ID] && !placed[member] && c.verify(ctx, &claim) {
			placed[member] = true
			rows = append(rows, scores.Run{
				ID: claim.ID, Owner: scores.Member, Category: table.Of, Seed: claim.Seed, Name: claim.Name, Date: claim.date,
				Figures: scores.Figures{Score: claim.Score}, Level: claim.Level, Code: claim.Code,
			})
		}
		taken[claim.ID] = true
	}
	return rows
}

// verify reports whether a claim has its Code, which it gets if it can be played now and proves true.
func (c *Club) verify(ctx context.Context, claim *claim) bool {
	if claim.Code != "" || !c.reached || ctx.Err() != nil || c.wasted >= mostWasted {
		return claim.Code != ""
	}
	content, _ := c.folder.read(ctx, claim.fileName) // What can't be read has no code.
	found, err := claimIn(content)
	if err != nil || found.ID() != claim.ID || found.Name != claim.Name { // It has changed since it was listed.
		return false
	}
	start := time.Now()
	if _, err := found.Play(); err != nil {
		c.wasted += time.Since(start)
		c.index.put(claim.fileName, file{stamp: claim.stamp})
		return false
	}
	claim.Code = found.Code()
	c.index.put(claim.fileName, claim.file)
	return true
}

// Place returns the index of the member's row in a table, or -1.
func (m Membership) Place(rows []scores.Run) int {
	return slices.IndexFunc(rows, func(row scores.Run) bool { return strings.EqualFold(row.Name, m.Name) })
}

// Members returns the names in the all-time tables.
func (c *Club) Members(ctx context.Context) []string {
	names := map[string]string{}
	for _, g := range variant.BuiltIn() {
		for _, row := range c.Top(ctx, scores.AllTime(g.Category())) {
			names[strings.ToLower(row.Name)] = row.Name
		}
	}
	return slices.Sorted(maps.Values(names))
}

// Size counts the files that hold a run, as far as is known.
func (c *Club) Size() (files int) {
	for _, f := range c.index.Files {
		if f.ID != "" {
			files++
		}
	}
	return files
}

// Signed counts the files in the member's name, whoever sent them.
func (c *Club) Signed() (files int) {
	for _, f := range c.index.Files {
		if strings.EqualFold(f.Name, c.Name) {
			files++
		}
	}
	return files
}

// Forerunners names the files that had the keys of the member's runs first, under another name. Those runs have no row.
func (c *Club) Forerunners() (names []string) {
	for _, g := range variant.BuiltIn() {
		others := map[string][]string{}
		for _, claim := range c.claims(scores.AllTime(g.Category())) {
			if strings.EqualFold(claim.Name, c.Name) {
				names = append(names, others[claim.ID]...)
			} else {
				others[claim.ID] = append(others[claim.ID], claim.fileName)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
