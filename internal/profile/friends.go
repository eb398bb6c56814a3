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
	p.copyCode(func(scores.Book) (string, error) {
		played, err := run.Load(p.replays)
		if err != nil {
			return "", fmt.Errorf("a run code needs the replay: %w", err)
		}
		return runcode.Write(played, run.Name)
	})
}

// copyCode calls write in the background, puts its code on the clipboard, and keeps that for Results.
func (p *Profile) copyCode(write func(scores.Book) (string, error)) {
	book := p.Scores
	p.fileQueue.add(func() func() {
		code, err := write(book)
		return func() {
			if err != nil {
				p.app.Notify("Not copied: " + err.Error())
				return
			}
			p.app.Copy("run code", code)
			if !slices.Contains(p.copied, code) {
				p.copied = append(p.copied, code)
			}
		}
	})
}

// copiedLines returns each code that was copied, under a line that says what it is.
func (p *Profile) copiedLines() (lines []string) {
	for _, code := range p.copied {
		claim, _ := runcode.Find(code) // It was written here.
		heading := fmt.Sprintf("%s's %s in %s:", claim.Name, text.Count(claim.Score, "point"), claim.Game())
		lines = append(lines, heading, code)
	}
	return lines
}
