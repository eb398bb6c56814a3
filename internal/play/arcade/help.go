package arcade

import (
	"fmt"

	"pacmaze/ghosts"
	"pacmaze/internal/keys"
	"pacmaze/internal/ui"
)

func hint(key, does string) ui.Hint { return ui.Hint{Key: key, Does: does} }

func arcadeHelp(app *ui.App) []ui.Section {
	edible := "edible, and all of one look,"
	if app.Options.Theme == ui.Classic && !app.Draw().Mono {
		edible = "green and edible"
	}
	cast := ui.Section{Title: "The ghosts"}
	for _, kind := range ghosts.Kinds() {
		cast.Hints = append(cast.Hints, hint(fmt.Sprintf("%c %s", kind.Letter, kind.Name), kind.Summary))
	}
	return []ui.Section{
		keys.Of(app).Section(keys.Arcade, "Steer. A turn pressed early is taken at the next opening.",
			hint(":q", "Leave. A game that can rank waits under CONTINUE."), hint(":r", "Give up a life, if boxes have shut you in.")),
		{Title: "Rules", Hints: []ui.Hint{
			hint("", "Eat every pellet. A power pellet turns the ghosts "+edible+" for a while. You gain a life every 5,000 points."),
			hint("", "Pressing the way that you are already running makes you miss a turn. Holding a key is safe, and OPTIONS can turn the rule off."),
		}},
		cast,
	}
}

func replayHelp(k keys.Map) ui.Section {
	return ui.Section{Title: "Keys", Hints: append([]ui.Hint{
		hint(k.Name(keys.Pause), "Pause, and play on."),
		hint("← →", "Go back or on: five seconds, or one step in a pause."),
		hint("↑ ↓ or + -", "Play faster or slower."),
		hint("0 to 9", "Jump to that tenth of the game. A click on the bar jumps too."),
		hint("q, Esc", "Leave."),
	}, k.Explain(keys.View, keys.Sound)...)}
}
