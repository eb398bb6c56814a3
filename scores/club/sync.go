package club

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

// dateLayout starts a file's name, since tools that copy folders don't all keep a file's time.
const dateLayout = "20060102-150405"

// fileName is the same whenever a member sends a run, and nobody else can know it beforehand: a code
// doesn't hold the game's id. So the folder itself says what has yet to be sent, even after it was emptied.
func fileName(run scores.Run, member string) string {
	sum := sha256.Sum256([]byte(run.ID + " " + member))
	return fmt.Sprintf("%s-%s-%x.txt", run.Date.UTC().Format(dateLayout), run.Category, sum[:8])
}

// Report is what a Sync did with the player's bests.
type Report struct {
	Sent    int
	Waiting int // For the folder to be there, and to take them.
	Uncoded int // Their replay is gone, or has no code.
}

// Sync sends the bests that the folder lacks, and reads the files that are new.
// After an error the tables have what is known so far.
func (c *Club) Sync(ctx context.Context, book scores.Book) (Report, error) {
	listed, listErr := c.folder.list(ctx)
	c.reached = listed != nil
	if !c.reached { // The last visit tells what has been sent.
		listed = map[string]stamp{}
		for name, f := range c.index.Files {
			listed[name] = f.stamp
		}
		return c.send(ctx, book, listed, listErr)
	}
	for name, f := range c.index.Files {
		if now, there := listed[name]; !there || now != f.stamp {
			delete(c.index.Files, name)
			c.index.changed = true
		}
	}
	report, sendErr := c.send(ctx, book, listed, nil)
	return report, cmp.Or(sendErr, c.readNew(ctx, listed), listErr)
}

// contenders returns the player's top five of each game, and of each day's or week's seed, the latest record first.
func contenders(book scores.Book) (tables [][]scores.Run) {
	for _, g := range variant.BuiltIn() {
		tables = append(tables, book.Leaders(scores.AllTime(g.Category())))
		if g.Period != nil {
			for _, table := range book.Seeds(g.Category()) {
				if _, isPeriod := g.PeriodOf(table.Seed); isPeriod {
					tables = append(tables, book.Leaders(table))
				}
			}
		}
	}
	tables = slices.DeleteFunc(tables, func(top []scores.Run) bool { return len(top) == 0 })
	slices.SortStableFunc(tables, func(a, b []scores.Run) int { return b[0].Date.Compare(a[0].Date) })
	return tables
}

// send writes the best run of each table that has a code, unless it is listed. After a failure it only counts them.
func (c *Club) send(ctx context.Context, book scores.Book, listed map[string]stamp, failure error) (report Report, _ error) {
	sendable := map[string]bool{} // A run can lead two tables.
	offer := func(run scores.Run) bool {
		name := fileName(run, c.Name)
		if _, there := listed[name]; there {
			return true
		}
		if failure != nil || report.Sent > 0 && ctx.Err() != nil { // The game that has just ended goes even as the program does.
			report.Waiting++
			return true
		}
		claim, err := c.claimOf(run)
		if err != nil {
			report.Uncoded++
			return false
		}
		var written stamp
		if written, failure = c.folder.create(ctx, name, claim.Code()+"\n"); failure != nil {
			report.Waiting++
		} else {
			listed[name] = written
			c.index.put(name, fileOf(written, claim, claim.Code())) // It needs no reading back, and no playing.
			report.Sent++
		}
		return true
	}
	for _, top := range contenders(book) {
		for _, run := range top {
			if _, offered := sendable[run.ID]; !offered {
				sendable[run.ID] = offer(run)
			}
			if sendable[run.ID] {
				break
			}
		}
	}
	return report, failure
}

// claimOf returns the code of one of the player's runs, under the member's name.
func (c *Club) claimOf(run scores.Run) (runcode.Claim, error) {
	played, err := run.Load(c.Replays)
	if err != nil {
		return runcode.Claim{}, err
	}
	return runcode.ClaimOf(played, c.Name)
}

func fileOf(s stamp, claim runcode.Claim, verifiedCode string) file {
	return file{s, claim.ID(), claim.Name, claim.Kind, claim.Seed, claim.Score, claim.Level, verifiedCode}
}

func (c *Club) readNew(ctx context.Context, listed map[string]stamp) error {
	for name, stamp := range listed { // In no order, so a file that hangs hides no other for good.
		if _, known := c.index.Files[name]; known || ctx.Err() != nil {
			continue
		}
		content, err := c.folder.read(ctx, name)
		if errors.Is(err, errHung) {
			return err
		} else if err != nil { // It may be readable next time, with the same stamp.
			continue
		}
		switch claim, err := claimIn(content); {
		case err == nil:
			c.index.put(name, fileOf(stamp, claim, ""))
		case !errors.Is(err, replay.ErrNewer): // A later release will want to read that one.
			c.index.put(name, file{stamp: stamp})
		}
	}
	return nil
}

func claimIn(content []byte) (runcode.Claim, error) {
	pasted, _ := text.Decode(content) // What is not text has no code in it.
	return runcode.Find(pasted)
}
