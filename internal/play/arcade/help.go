package arcade

import (
	"fmt"

	"pacmaze/ghosts"
	"pacmaze/internal/blitz"
	"pacmaze/internal/game"
	"pacmaze/internal/keys"
	"pacmaze/internal/ui"
)

func hint(key, does string) ui.Hint { return ui.Hint{Key: key, Does: does} }

func arcadeHelp(app *ui.App, s *game.State) []ui.Section {
	edible := "edible, and all of one look,"
	if app.Options.Theme == ui.Classic && !app.Draw().Mono {
		edible = "green and edible"
	}
	cast := ui.Section{Title: "The ghosts"}
	for _, kind := range ghosts.Kinds() {
		cast.Hints = append(cast.Hints, ui.Hint{Key: fmt.Sprintf("%c %s", kind.Letter, kind.Name), Does: kind.Summary})
	}
	rules := []ui.Hint{
		{Does: "Eat every pellet. A power pellet turns the ghosts " + edible + " for a while. You gain a life every 5,000 points."},
		{Does: "Pressing the way that you are already running makes you miss a turn, but not in games from a seed. Holding a key is safe, and OPTIONS can turn the rule off."},
	}
	if s.Timed() {
		rules = []ui.Hint{{Does: blitz.Rules}}
	}
	return []ui.Section{
		keys.Of(app).Section(keys.Arcade, "Steer. A turn pressed early is taken at the next opening.",
			ui.Hint{Key: ":q", Does: "Leave. A game that can rank waits under CONTINUE."}, ui.Hint{Key: ":r", Does: "Give up a life, if boxes have shut you in."}),
		{Title: "Rules", Hints: rules},
		cast,
	}
}
