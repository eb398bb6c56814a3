package hiscore

import (
	"context"
	"errors"
	"fmt"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

const friendsTitle = "A FRIEND'S RUN"

// AskFriend asks for a run code, a line to pass on, or a seed of the usual game.
func AskFriend(app *ui.App, player *profile.Profile, usual *variant.Variant) *ui.Dialog {
	example, refusal := "4711", "That is no run code, and neither a whole number nor a date."
	if period := usual.Period; period != nil {
		example = period.Spell(app.Now())
		if period.Only {
			refusal = "That is no " + period.Name + ", and no run code."
		}
	}
	question := fmt.Sprintf("Paste their run code or their result line, or type a %s, as in %s:", usual.SeedName(), example)
	return ui.Ask(friendsTitle, question, "go on", func(typed string) error {
		claim, err := runcode.Find(typed)
		if err == nil {
			receive(app, player, claim)
		} else if !errors.Is(err, runcode.ErrNone) {
			return errors.New(text.Sentence(err.Error()))
		} else if line, ok := variant.ParseLine(typed, usual); ok {
			app.Push(arcade.PlayLine(app, player, line))
		} else {
			return errors.New(refusal)
		}
		return nil
	})
}

// Pasted is AskFriend with its answer pasted already. A run code needs no Enter.
// A stray paste, which is no friend's run, opens nothing.
func Pasted(app *ui.App, player *profile.Profile, usual *variant.Variant, paste ui.Paste) *ui.Dialog {
	dialog := AskFriend(app, player, usual)
	dialog.Handle(paste)
	if _, err := runcode.Find(string(paste)); !errors.Is(err, runcode.ErrNone) {
		dialog.Handle(ui.Enter)
	} else if _, isLine := variant.ParseLine(dialog.Prompt.Text(), usual); !isLine {
		app.Notify("What was pasted is no run code, result line or seed.")
		return nil
	}
	return dialog
}

// receive plays a code, and opens the table that lists it with an offer to race it or watch it.
func receive(app *ui.App, player *profile.Profile, claim runcode.Claim) {
	resume := app.Await()
	app.Go(func(context.Context) func() {
		played, err := claim.Play()
		return func() {
			if err != nil {
				resume(func() { player.Notice = text.Sentence(err.Error()) })
				return
			}
			run := player.AddFriendRun(played, claim)
			resume(func() {
				s := newScreen(app, player, place{Table: scores.OnMazes(run.Category, run.Seed)})
				s.current, s.dialog = run.ID, s.offer(run)
				app.Push(s)
			})
		}
	})
}

func (s *screen) offer(run scores.Run) *ui.Dialog {
	says := fmt.Sprintf("%s scored %s in %s, in %s.",
		run.Name, text.Count(run.Score, "point"), variant.OfCategory(run.Category).Named(run.Seed), text.Clock(run.Seconds))
	if own := s.player.Scores.Leaders(s.at.Table); len(own) > 0 {
		says += fmt.Sprintf(" Your best there is %d.", own[0].Score)
	}
	return &ui.Dialog{Title: friendsTitle, Text: says, Answers: ui.KeyTable{
		{Key: 'r', Label: "Race it", Do: func() { race(s.app, s.player, run) }},
		{Key: 'v', Label: "Watch it", Do: func() { watch(s.app, s.player, run) }},
	}}
}
