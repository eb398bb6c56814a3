package puzzle

import (
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

func puzzleHelp(app *ui.App) []ui.Section {
	return []ui.Section{
		keys.Of(app).Section(keys.Puzzle, "Move. The ghosts move only when you do.",
			ui.Hint{Key: "Click", Does: "Walk to a cell. Click a box and then a cell to push it there."}),
		{Title: "Rules", Hints: []ui.Hint{
			{Key: "Crystal", Does: "Collect enough of them to open the exit, then step on it."},
			{Key: "Box", Does: "Push one at a time. Crystals, doors and ghosts stop it."},
			{Key: "Hole", Does: "Fatal to you. A box fills it."},
			{Key: "Door", Does: "Is entered only along its arrow, and left any way."},
			{Key: "Bonus", Does: "500 points, if you dare."},
			{Key: "Patrol", Does: "Walks its route, and shows its next cell. It moves first."},
			{Key: "Chaser", Does: "Takes the shortest way to you. Boxes and holes stop it."},
		}},
	}
}
