package play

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

func puzzleHelp(app *ui.App) []ui.Section {
	return []ui.Section{
		keys.Of(app).Section(keys.Puzzle, "Move. The ghosts move only when you do.",
			hint("Click", "Walk to a cell. Click a box and then a cell to push it there.")),
		{Title: "Rules", Hints: []ui.Hint{
			hint("Crystal", "Collect enough of them to open the exit, then step on it."),
			hint("Box", "Push one at a time. Crystals, doors and ghosts stop it."),
			hint("Hole", "Fatal to you. A box fills it."),
			hint("Door", "Is entered only along its arrow, and left any way."),
			hint("Bonus", "500 points, if you dare."),
			hint("Patrol", "Walks its route, and shows its next cell. It moves first."),
			hint("Chaser", "Takes the shortest way to you. Boxes and holes stop it."),
		}},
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
