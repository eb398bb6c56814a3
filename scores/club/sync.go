package club

import (
	"cmp"
	"context"
	"errors"

	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

// Sync sends the member's bests that the folder lacks, and reads the files that are new.
// After an error the tables have what is known so far.
func (c *Club) Sync(ctx context.Context, book scores.Book) (Report, error) {
	listed, listErr := c.folder.list(ctx)
	failure := listErr
	if failure == nil || errors.Is(failure, errTooMany) {
		failure = c.checkPresent(ctx)
	}
	c.reached = listed != nil && failure == nil
	if !c.reached { // The cache tells what has been sent.
		return c.send(ctx, book, failure)
	}
	own := c.memberFileName() // It may have been written since the listing.
	for name, f := range c.cache.Files {
		if current, there := listed[name]; current != f.stamp && (there || name != own) {
			c.cache.remove(name)
		}
	}
	report, sendErr := c.send(ctx, book, nil)
	return report, cmp.Or(sendErr, c.readNew(ctx, listed), listErr)
}

func (c *Club) readNew(ctx context.Context, listed map[string]stamp) error {
	done := 0
	for name := range listed { // In random order, so that a file that hangs hides no other for good.
		c.Progress("Reading the club's folder", done, len(listed))
		done++
		if ctx.Err() != nil {
			break
		} else if err := c.learn(ctx, name); errors.Is(err, errHung) {
			return err
		}
	}
	return nil
}

// learn reads a file into the cache, unless it is there already.
// A file that can't be read, or that a newer release wrote, is not cached, so a later visit tries it again.
func (c *Club) learn(ctx context.Context, name string) error {
	if _, known := c.cache.Files[name]; known {
		return nil
	}
	read, err := c.folder.read(ctx, name)
	if err != nil {
		return err
	}
	switch claim, err := claimIn(read.content); {
	case err == nil:
		c.cache.put(name, runFile(read.stamp, claim))
	case !errors.Is(err, replay.ErrNewer):
		c.cache.put(name, file{stamp: read.stamp, Name: memberIn(name, read.content)})
	}
	return nil
}

func claimIn(content []byte) (runcode.Claim, error) {
	pasted, _ := text.Decode(content) // What is not text has no code in it.
	claim, err := runcode.Find(pasted)
	if err == nil && !claim.BuiltIn() { // A club has no tables for levels and packs.
		return runcode.Claim{}, runcode.ErrNone
	}
	return claim, err
}

// readClaim reads the code in a run's file again. It reports false if the file no longer says what the cache does.
func (c *Club) readClaim(ctx context.Context, name string) (claim runcode.Claim, same bool) {
	read, _ := c.folder.read(ctx, name) // What can't be read has no code.
	claim, err := claimIn(read.content)
	cached := c.cache.Files[name]
	return claim, err == nil && claim.ID() == cached.ID && claim.Name == cached.Name
}

// Size counts the files that hold a run, as far as is known.
func (c *Club) Size() (files int) {
	for _, f := range c.cache.Files {
		if f.isRun() {
			files++
		}
	}
	return files
}
