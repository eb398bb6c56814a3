package profile

import (
	"fmt"
	"slices"

	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

// AddFriendRun lists a game that came as a run code beside the player's own runs, and returns its row.
func (p *Profile) AddFriendRun(played replay.Playthrough, claim runcode.Claim) scores.Run {
	run := scores.FriendsRun(played, claim, p.app.Now())
	p.replays.RememberCode(run.Code, played)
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
		lines = append(lines, fmt.Sprintf("%s's %s in %s:", claim.Name, text.Count(claim.Score, "point"), claim.Kind.Variant().Named(claim.Seed)), code)
	}
	return lines
}
