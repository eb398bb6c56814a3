package hiscore

import (
	"errors"
	"fmt"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

const friendsTitle = "A FRIEND'S RUN"

// AskFriend returns a dialog that asks for a run code, a result line or a seed. For a seed without a game's name, the
// game is the one given as usual.
func AskFriend(app *ui.App, player *profile.Profile, usual *variant.Variant) *ui.Dialog {
	example, refusal := "4711", "That is no run code, and neither a whole number nor a date."
	if period := usual.Period; period != nil && period.Only {
		example, refusal = period.Spell(app.Now()), "That is no "+period.Name+", and no run code."
	} else if period != nil {
		example = fmt.Sprint(period.SeedAt(app.Now()))
	}
	question := fmt.Sprintf("Paste their run code or their result line, or type a %s, as in %s:",
		usual.SeedName(), example)
	var dialog *ui.Dialog
	dialog = ui.Ask(friendsTitle, question, "go on", func(typed string) error {
		claim, err := runcode.Find(typed)
		if err == nil {
			receive(app, player, claim, dialog)
		} else if !errors.Is(err, runcode.ErrNone) {
			return errors.New(text.Sentence(err.Error()))
		} else if line, ok := variant.ParseShareLine(typed, usual); ok {
			app.Push(arcade.PlayLine(app, player, line))
		} else {
			return errors.New(refusal)
		}
		return nil
	})
	return dialog
}

// Pasted returns AskFriend's dialog with a paste typed into it. A run code is accepted at once, without Enter.
// For any text that the dialog would not take, it shows a notice and returns nil.
func Pasted(app *ui.App, player *profile.Profile, usual *variant.Variant, paste ui.Paste) *ui.Dialog {
	dialog := AskFriend(app, player, usual)
	dialog.Handle(paste)
	if _, err := runcode.Find(string(paste)); !errors.Is(err, runcode.ErrNone) {
		dialog.Handle(ui.Enter)
	} else if _, isLine := variant.ParseShareLine(dialog.Prompt.Text(), usual); !isLine {
		app.Notify("What was pasted is no run code, result line or seed.")
		return nil
	}
	return dialog
}

// receive plays a code in the background, and then opens the run's table with an offer to race or watch it.
// If the code fails, or is a puzzle's, which has no table, the dialog that took the code opens again to say so.
func receive(app *ui.App, player *profile.Profile, claim runcode.Claim, dialog *ui.Dialog) {
	var resume func(next func())
	cancel := player.PlayCode(claim, func(played replay.Playthrough, err error) {
		resume(func() {
			switch {
			case err != nil:
				*dialog = ui.Dialog{Title: friendsTitle, Text: text.Sentence(err.Error())}
				dialog.Answers = ui.KeyTable{{Key: 'm', Label: "Go back"}}
			case played.Source.Mode() == levels.Puzzle:
				*dialog = offerPuzzle(app, player, played)
			default:
				run := player.AddFriendRun(played, claim)
				s := newScreen(app, player, tab{Table: scores.OnMazes(run.Category, run.Seed)})
				s.selectedID = run.ID
				s.dialog = s.offerRace(played, run)
				app.Push(s)
			}
		})
	})
	resume = app.AwaitLong("Checking "+claim.Name+"'s run…", cancel)
}

// gameName is the game's name as the player knows it: a level or a pack has the title of their own copy.
func gameName(played replay.Playthrough) string {
	return runcode.Claim{Kind: played.Source.Kind, Seed: played.Seed, Title: ui.Clip(played.Source.Title, 40)}.Game()
}

func (s *screen) offerRace(played replay.Playthrough, run scores.Run) *ui.Dialog {
	says := fmt.Sprintf("%s scored %s in %s, in %s.",
		run.Name, text.Count(run.Score, "point"), gameName(played), text.Clock(run.Seconds))
	if own := s.player.Scores.Leaders(s.at.Table); len(own) > 0 {
		says += fmt.Sprintf(" Your best there is %d.", own[0].Score)
	}
	return &ui.Dialog{Title: friendsTitle, Text: says, Answers: ui.KeyTable{
		{Key: 'r', Label: "Race it", Do: func() { s.app.Push(arcade.Race(s.app, s.player, played, run.Name)) }},
		{Key: 'v', Label: "Watch it", Do: func() { s.app.Push(arcade.Replay(s.app, played.Recording)) }},
	}}
}

func offerPuzzle(app *ui.App, player *profile.Profile, played replay.Playthrough) ui.Dialog {
	says := fmt.Sprintf("%s solved %s in %s, for %s.", played.Players.Name, gameName(played),
		text.Count(played.End.Moves, "move"), text.Count(played.Summary.Score, "point"))
	if best, won := player.Scores.Best(played.Source.Category()); won {
		says += fmt.Sprintf(" Your best is %s.", text.Count(best.Moves, "move"))
	}
	try := func() { app.Push(play.Start(app, player, played.Source, played.Seed)) }
	return ui.Dialog{Title: friendsTitle, Text: says, Answers: ui.KeyTable{
		{Key: 'r', Label: "Try it yourself", Do: try},
		{Key: 'v', Label: "Watch their solution", Do: func() { app.Push(arcade.Replay(app, played.Recording)) }},
	}}
}
