package builtin

import "pacmaze/internal/game"

// firstChapter starts with the tutorial.
var firstChapter = []Puzzle{
	{
		Name:        "tutorial",
		Idea:        "Meet every tile, one at a time.",
		Solution:    game.Moves("rrrrrrrrrrrrrrrrrrdddddlldlllllldllllluuuulllllldddd"),
		Fewest:      true,
		WithBonuses: game.Moves("rrrrrrudrrrrrrrrrrrrdddddlrlldlllllldllllluuuulllllldddd"),
		lessons:     tutorialLessons,
	},
	{
		Name:        "puzzle1",
		Idea:        "You can't stand still, but a step there and back lets the patrol go by.",
		Solution:    game.Moves("rrruudududdrrrdduudduurrruuddrrr"),
		Fewest:      true,
		WithBonuses: game.Moves("rrruudududdrrrdduudduurrruudddduduurrr"),
	},
	{
		Name:        "puzzle2",
		Idea:        "The chaser takes the shortest way. Choose which way that is.",
		Solution:    game.Moves("lluuuuuduurrrddddddrrruuuudrrruuurrrddddddlllllld"),
		Fewest:      true,
		WithBonuses: game.Moves("lluuudddrrrrrruuuudlrrrruuurrrddddddllllllllluuuuuullldddrrrdddrrrd"),
	},
	{
		Name:        "puzzle3",
		Idea:        "Two holes take two boxes. Mind that they don't get in each other's way.",
		Solution:    game.Moves("udllurrrdruluruulddrrlddllurdrulurrrrrrlllllddlddrrrr"),
		Fewest:      true,
		WithBonuses: game.Moves("ruuldrruuuldulldlddrrurrrlddlulurrrrrrrlllllddllulddduurrddrrrr"),
	},
	{
		Name:        "puzzle4",
		Idea:        "A chaser can't push. Where would the box give you some peace?",
		Solution:    game.Moves("ruulldurrrrrruurrrddlruulllddddrrr"),
		Fewest:      true,
		WithBonuses: game.Moves("ruullduuudduurrddddllllrrrruurrrruurrrddlruulllddddrrr"),
	},
	{
		Name:        "puzzle5",
		Idea:        "A chaser that can't reach you still comes as close as it can.",
		Solution:    game.Moves("rudllurullllllrrrrrrrrrrrrlllllddlddrrdddrllllllrrrdd"),
		Fewest:      true,
		WithBonuses: game.Moves("lurdrulurrrrrrrddddduuuuulllllllllllllrrrrrrddddlllrdddlrrrrrrllldd"),
	},
	{
		Name:        "puzzle6",
		Idea:        "Make room first: some boxes must go the wrong way before the right one.",
		Solution:    game.Moves("rurrdrulllulurrrdrluurdlllddrrurrllddrulurrrrrrrdd"),
		Fewest:      true,
		WithBonuses: game.Moves("rurrdruluruuldllulldrrrrurdddlllulurrrurdldrrllullddrrdrrrllulurrrrrrrdd"),
	},
	{
		Name:        "puzzle7",
		Idea:        "No one outruns this patrol, but it waits when its way is blocked.",
		Solution:    game.Moves("uurdrdlrruuudlluulllllllrrrrrrrddddlllllllu"),
		Fewest:      true,
		WithBonuses: game.Moves("uurdrdlllrrruuruurrllddlddruuudlluulllllllrrrrrrrddddlllllllu"),
	},
	{
		Name:        "puzzle8",
		Idea:        "One box, two jobs. Where will the chaser be when it changes jobs?",
		Solution:    game.Moves("ddddlluurlddlrluuddruurrrrrruudddduurrd"),
		Fewest:      true,
		WithBonuses: game.Moves("llrrddddlluurlddlrlrrlrlrluurrrrrruudddduurrd"),
	},
	{
		Name:        "puzzle9",
		Idea:        "Each box is a wall before it is a bridge, and you need a long head start.",
		Solution:    game.Moves("uuuullllllrrrrrrddlldduulldrurrruullllddddlluurrrrrrddllululllddrrudurrdrruuuullllddrrrrrrrruurrrrddddllddlrrr"),
		Fewest:      true,
		WithBonuses: game.Moves("uuuullllllrrddrrddrruullllllddrrurulddlluurrrrrrddllulurdududududurrrrrruurrrrddddlllluulllllldlrudududududurrrrrrddrrddllrrrr"),
	},
}
