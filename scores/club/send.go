package club

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/runcode"
	"pacmaze/scores"
)

// dateLayout starts a file's name, since tools that copy folders don't all keep a file's time.
const dateLayout = "20060102-150405"

func datePart(fileName string) string { return fileName[:min(len(fileName), len(dateLayout))] }

// fileName is the same each time that a run is sent under a name, so the folder itself shows what has
// yet to be sent. Nobody else can take the file's name beforehand, since a code doesn't hold the game's id.
func fileName(run scores.Run, member string) string {
	sum := sha256.Sum256([]byte(run.ID + " " + member))
	return fmt.Sprintf("%s-%s-%x.txt", run.Date.UTC().Format(dateLayout), run.Category, sum[:8])
}

// Report counts what a Sync did with the member's bests.
type Report struct {
	Sent        int
	Waiting     int // Not sent yet, because the folder is away or can't be written to.
	WithoutCode int // Not sent, because the replay is gone or the game can't have a run code.
}

// candidates returns the runs that may be sent: the best few in each game, and in each day's or week's seed, with the
// list whose best run is the latest first. Runs under a name that is LeftOut are not among them.
func (c *Club) candidates(book scores.Book) [][]scores.Run {
	leftOut, byTable := c.LeftOut(book), map[scores.Table][]scores.Run{}
	for _, v := range variant.BuiltIn() {
		for run := range book.Runs(v.Category()) {
			if !run.Competes() || run.ID == c.HeldBack || hasName(leftOut, run.Name) || !c.hasBegun(v, run.Seed) {
				continue
			}
			tables := []scores.Table{scores.AllTime(run.Category)}
			if _, isPeriod := v.PeriodOf(run.Seed); isPeriod {
				tables = append(tables, scores.OnMazes(run.Category, run.Seed))
			}
			for _, table := range tables {
				if len(byTable[table]) < scores.Places {
					byTable[table] = append(byTable[table], run)
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(byTable), func(a, b []scores.Run) int { return b[0].Date.Compare(a[0].Date) })
}

// send sends one run for each table: the best that has a run code, unless the folder has it already. If failure is not
// nil, or once a write has failed, it only counts the runs that are waiting.
func (c *Club) send(ctx context.Context, book scores.Book, failure error) (report Report, _ error) {
	// sendRun sends a run or counts it as waiting. It returns false only if the run turns out to have no code.
	sendRun := func(run scores.Run) bool {
		name := fileName(run, c.Name)
		// Once the program is ending, send just one run: the first, which is the game that was just played.
		mustWait := failure != nil || report.Sent > 0 && ctx.Err() != nil
		if !mustWait {
			if err := c.cacheFile(ctx, name); errors.Is(err, errHung) {
				failure, mustWait = err, true
			}
		}
		if there := c.cache.Files[name]; there.Name == c.Name && there.Score == run.Score {
			return true
		} else if mustWait {
			report.Waiting++
			return true
		}
		claim, err := c.claimOf(run)
		if err != nil {
			report.WithoutCode++
			return false
		}
		if failure = c.writeRun(ctx, name, claim, true); failure != nil {
			report.Waiting++
		} else {
			report.Sent++
		}
		return true
	}
	lists, hasCode := c.candidates(book), map[string]bool{} // A run can be the best of two tables.
	for done, list := range lists {
		c.Progress("Sending your runs", done, len(lists))
		for _, run := range list {
			if _, offered := hasCode[run.ID]; !offered {
				hasCode[run.ID] = sendRun(run)
			}
			if hasCode[run.ID] {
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

// writeRun writes a run's file and caches it, so that it needs no reading back. A verified one needs no playing either.
func (c *Club) writeRun(ctx context.Context, name string, claim runcode.Claim, verified bool) error {
	code := claim.Code()
	written, err := c.folder.write(ctx, name, code+"\n")
	if err != nil {
		return err
	}
	f := runFile(written, claim)
	if verified {
		f.Code = code
	}
	c.cache.put(name, f)
	return nil
}

// sentFromHere returns the files that were sent from this data folder, under any name, each with its run.
// Their file names prove it: see fileName.
func (c *Club) sentFromHere(book scores.Book) map[string]scores.Run {
	byDate := map[string][]scores.Run{}
	for _, v := range variant.BuiltIn() {
		for run := range book.Runs(v.Category()) {
			date := run.Date.UTC().Format(dateLayout)
			byDate[date] = append(byDate[date], run)
		}
	}
	sent := map[string]scores.Run{}
	for name, f := range c.cache.Files {
		for _, run := range byDate[datePart(name)] {
			if name == fileName(run, f.Name) {
				sent[name] = run
			}
		}
	}
	return sent
}

// Rename puts the member's name on runs of theirs that this computer sent under another name, and returns how many
// there were. It is for joining, and comes before Sync, which would otherwise send them a second time.
func (c *Club) Rename(ctx context.Context, book scores.Book) (renamed int, err error) {
	if _, err := c.Sync(ctx, scores.Book{}); err != nil { // With an empty book it only reads.
		return 0, err
	}
	sent, oneName := c.sentFromHere(book), len(book.Names()) <= 1
	for name, run := range sent {
		c.Progress("Renaming your runs", renamed, len(sent))
		f := c.cache.Files[name]
		if isMembers := oneName || c.ownsName(run.Name) || c.ownsName(f.Name); !isMembers || f.Name == c.Name {
			continue
		}
		claim, same := c.readClaim(ctx, name)
		if !same {
			continue
		}
		claim.Name = c.Name
		if err := c.writeRun(ctx, fileName(run, c.Name), claim, f.Code != ""); err != nil {
			return renamed, err
		} else if err := c.folder.remove(ctx, name); err != nil {
			return renamed, err
		}
		c.cache.remove(name)
		renamed++
	}
	return renamed, nil
}
