package puzzle

import (
	"pacmaze/internal/keys"
	"pacmaze/internal/ui"
)

func hint(key, does string) ui.Hint { return ui.Hint{Key: key, Does: does} }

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
