package profile

import (
	"context"
	"fmt"
	"slices"

	"pacmaze/internal/library"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

// PlayCode plays a run code in the background, and gives done its game. For a level or a pack it searches MY LEVELS.
func (p *Profile) PlayCode(claim runcode.Claim, done func(replay.Playthrough, error)) (cancel func()) {
	return p.app.Go(func(ctx context.Context) func() {
		played, err := claim.PlayFrom(ctx, library.Of(p.home))
		return func() { done(played, err) }
	})
}

// AddFriendRun lists a game that came as a run code beside the player's own runs, and returns its row.
func (p *Profile) AddFriendRun(played replay.Playthrough, claim runcode.Claim) scores.Run {
	run := scores.FriendsRun(played, claim, p.app.Now())
	if len(p.Scores.AddFriend(run)) == 0 { // It is one of the player's own codes.
		return run
	}
	p.fileQueue.add(func() func() {
		err := p.replays.AddCode(run.Code, played)
		return func() { p.failed("the friend's replay", err) }
	})
	p.save("the friend's run", func(book scores.Book) []scores.Change { return book.AddFriend(run) }, func(error) {})
	return run
}

// CopyCode puts the run code of a table's row on the clipboard.
func (p *Profile) CopyCode(run scores.Run) {
	p.copyCode(func() (runcode.Claim, error) {
		played, err := run.Load(p.replays)
		if err != nil {
			return runcode.Claim{}, fmt.Errorf("a run code needs the replay: %w", err)
		}
		return runcode.ClaimOf(played, run.Name)
	})
}

// copyCode calls makeClaim in the background, puts the claim's code on the clipboard, and keeps it for Results.
func (p *Profile) copyCode(makeClaim func() (runcode.Claim, error)) {
	p.fileQueue.add(func() func() {
		claim, err := makeClaim()
		if err != nil {
			return func() { p.app.Notify("Not copied: " + err.Error()) }
		}
		code := claim.Code()
		heading := fmt.Sprintf("%s's %s in %s:", claim.Name, text.Count(claim.Score, "point"), claim.Game())
		return func() {
			p.app.Copy("run code", code)
			if !slices.Contains(p.copied, code) {
				p.copied = append(p.copied, heading, code)
			}
		}
	})
}
