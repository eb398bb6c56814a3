package play

import (
	"fmt"

	"pacmaze/ghosts"
	"pacmaze/internal/ui"
)

func hint(key, does string) ui.Hint { return ui.Hint{Key: key, Does: does} }

func arcadeHelp() []ui.Section {
	cast := ui.Section{Title: "The ghosts"}
	for _, kind := range ghosts.Kinds() {
		cast.Hints = append(cast.Hints, hint(fmt.Sprintf("%c %s", kind.Letter, kind.Name), kind.Summary))
	}
	return []ui.Section{
		{Title: "Keys", Hints: []ui.Hint{
			hint("←↑↓→ or WASD", "Steer. A turn pressed early is taken at the next opening."),
			hint("Space, p, Esc", "Pause, and play on."),
			hint(":q", "Leave. A normal game is kept under CONTINUE."),
			hint(":r", "Give up a life, if boxes have shut you in."),
			hint("v", "Switch between text and sprites, in a large window."),
		}},
		{Title: "Rules", Hints: []ui.Hint{
			hint("", "Eat every pellet. A power pellet turns the ghosts green and edible for a while. You gain a life every 5,000 points."),
			hint("", "Pressing the way that you are already running makes you miss a turn. Holding a key is safe, and OPTIONS can turn the rule off."),
		}},
		cast,
	}
}

func puzzleHelp() []ui.Section {
	return []ui.Section{
		{Title: "Keys", Hints: []ui.Hint{
			hint("←↑↓→ or WASD", "Move. The ghosts move only when you do."),
			hint("u, r", "Undo a move, or start again. Undo takes back a retry too."),
			hint("h", "Show the next move, or how far to undo."),
			hint("c", "Continue to the next map, after a win."),
			hint("v", "Switch between text and sprites, in a large window."),
			hint("m, q", "Go to the menu, or quit the program."),
		}},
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

func replayHelp() ui.Section {
	return ui.Section{Title: "Keys", Hints: []ui.Hint{
		hint("Space", "Pause, and play on."),
		hint("← →", "Go back or on: five seconds, or one step in a pause."),
		hint("↑ ↓ or + -", "Play faster or slower."),
		hint("0 to 9", "Jump to that tenth of the game. A click on the bar jumps too."),
		hint("v", "Switch between text and sprites, in a large window."),
		hint("q, Esc", "Leave."),
	}}
}
