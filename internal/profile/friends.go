package profile

import (
	"context"
	"fmt"
	"slices"

	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

// AddFriendRun plays a run code, lists it beside the player's runs if it proves true, and gives it to done.
func (p *Profile) AddFriendRun(claim runcode.Claim, done func(scores.Run, error)) {
	now := p.App.Now()
	p.App.Go(func(context.Context) func() {
		played, err := claim.Play()
		if err != nil {
			return func() { done(scores.Run{}, err) }
		}
		run := scores.FriendsRun(played, claim.Code(), now)
		return func() {
			if !p.Scores.IsOwn(run) {
				p.Save("the friend's run", func(error) {}, run.AddFriendRun())
			}
			done(run, nil)
		}
	})
}

// ListFriend is Befriend for a recording, if that came from a run code.
func (p *Profile) ListFriend(played replay.Recording) {
	code, _ := runcode.Write(played, played.Cast.Name) // With no name it has none.
	if claim, err := runcode.Find(code); err == nil {
		p.AddFriendRun(claim, func(scores.Run, error) {})
	}
}

// CopyCode puts a game's run code on the clipboard, and keeps it for Results.
func (p *Profile) CopyCode(played replay.Recording) {
	p.copyCode(func(book scores.Book) (string, error) { return runcode.Write(played, book.Signature(played)) })
}

// CopyCodeOf is CopyCode for a table's row.
func (p *Profile) CopyCodeOf(run scores.Run) {
	p.copyCode(func(scores.Book) (string, error) { return run.CodeAs(run.Name, p.Home) })
}

func (p *Profile) copyCode(write func(scores.Book) (string, error)) {
	book := p.Scores
	p.files.add(func() func() {
		code, err := write(book)
		return func() {
			if err != nil {
				p.App.Notify("Not copied: " + err.Error())
				return
			}
			p.App.Copy(code)
			p.App.Notify("The run code is copied. It is also printed when the program ends.")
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
