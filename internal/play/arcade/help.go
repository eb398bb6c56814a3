package arcade

import (
	"fmt"

	"pacmaze/ghosts"
	"pacmaze/internal/game/blitz"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

func (a *arcade) help() []ui.Section {
	app := a.app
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
	if a.recorder.Timed() {
		rules = []ui.Hint{{Does: blitz.Rules}}
	}
	if a.rival != nil {
		rules = append(rules, ui.Hint{Does: "The panel's vs is your lead over a recorded rival, at the same moment of play."})
	}
	return []ui.Section{
		keys.Of(app).Section(keys.Arcade, "Steer. A turn pressed early is taken at the next opening.", a.commands().Section("").Hints...),
		{Title: "Rules", Hints: rules},
		cast,
	}
}
