package builtin

import "pacmaze/internal/game"

// lesson is what the tutorial says in one part of its map.
type lesson struct {
	applies func(*game.State) bool
	text    string
}

// tutorialLessons go with levels/tutorial.pac. The first that applies is shown.
// A name in braces stands for the player's key: see keys.Map.Spell.
var tutorialLessons = []lesson{
	{within(1, 1, 3, 3), "Walk with the arrow keys or {steer}. Each key is one step, and nothing moves until you do, so take your time."},
	{within(4, 2, 6, 2), "Walk over a crystal to collect it. The exit stays shut until you have all the crystals that the panel asks for."},
	{within(7, 1, 9, 2), "The bonus in the niche scores 500. You never need a bonus to win, and it is rarely on the safest way."},
	{within(10, 2, 13, 2), "Walk into the box to push it. You can push only one box at a time, and you can never pull one."},
	{within(14, 2, 17, 2), "Step into a hole and you lose. Push the box in, and both become floor. After a mistake, {undo} undoes a move and {retry} starts again."},
	{within(18, 1, 21, 4), "A one-way door lets you in only along its arrow. Ghosts obey it too, and no box gets through."},
	{within(12, 5, 21, 8), "The patrol takes one step of its round for each of yours, and its next cell is marked. Keep out of its way and fetch the crystal."},
	{within(9, 9, 12, 9), "The ghost beyond the wall is a chaser: it takes the shortest way to you. Once you are through the door, don't turn back."},
	{within(4, 5, 8, 11), "The chaser is exactly as fast as you are. Keep going, and it can never catch up."},
	{within(1, 5, 3, 9), "With the last crystal the exit has opened. Step on it to win. On any map, {hint} gives you a hint."},
}

func within(left, top, right, bottom int) func(*game.State) bool {
	return func(s *game.State) bool {
		return s.Player.X >= left && s.Player.X <= right && s.Player.Y >= top && s.Player.Y <= bottom
	}
}
