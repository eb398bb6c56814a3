package variant

import (
	"math"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/blitz"
	"pacmaze/internal/game/endless"
	"pacmaze/levels"
)

// Kind names a row of the table of games. Commands take these names, and replays and scores are stored under them.
type Kind string

// The kinds.
const (
	NormalKind  Kind = "normal"
	EndlessKind Kind = "endless"
	DailyKind   Kind = "daily"
	BlitzKind   Kind = "blitz"
	SingleKind  Kind = "level"
	PackKind    Kind = "pack"
)

// Category identifies what a game was played on, and so which scores can be compared. It is the Kind of a built-in
// game, or the fingerprint of a level or a pack.
type Category string

// NormalCategory is that of the four built-in levels played in a row.
const NormalCategory = Category(NormalKind)

// Unending is the Mazes of a game that goes on until the last life is lost.
const Unending = math.MaxInt

// Variant is one row of the table of games: all that the menus, commands and score tables know about a kind of game.
type Variant struct {
	Kind    Kind
	Title   string
	Key     rune   // Opens it in the main menu.
	About   string // For the main menu.
	Tagline string // For the screen before a run, under its title.
	Help    string // For that screen's help.

	// A built-in game has either Fixed, which returns its levels, or Maze, which generates each from the seed. The
	// other kinds get their levels from a file.
	Fixed func() game.Levels
	Maze  func(seed uint64, number int) *levels.Level
	Mazes int  // How many mazes win the game. It is 0 for a pack, which can have any number.
	Timed bool // It has a clock, trails and heat, and no lives.

	Medals Medals // Of a built-in game. Source.Medals has those of any game.

	Period *Period        // How long everybody has the same seed. Nil means that seeds are random.
	Streak AchievementSet // The name of the streak that a run counts towards, if any.
	Sequel Kind           // The game that is offered after this one is won, if any.
}

var variants = []*Variant{
	{
		Kind: NormalKind, Title: "Normal game", Key: '1',
		About: "The arcade game: four mazes, each faster than the last.",
		Fixed: game.NormalGame, Mazes: 4, Sequel: EndlessKind,
		Medals: Medals{Bronze: 4300, Silver: 9000, Gold: 16_000},
	},
	{
		Kind: EndlessKind, Title: "Endless", Key: 'e',
		About:   "A new maze every level, for as long as your lives last.",
		Tagline: "A new maze every level. How far can you get?",
		Help:    "A new maze for every level, each harder than the last, for as long as your lives last.",
		Maze:    endless.Level, Mazes: Unending,
		Medals: Medals{Bronze: 7000, Silver: 17_000, Gold: 40_000},
	},
	{
		Kind: DailyKind, Title: "Daily", Key: 'd',
		About:   "Today's five mazes, the same for everybody.",
		Tagline: "five mazes, the same for everybody",
		Help: "Five mazes that are the same for everybody on that date. Try as often as you like. " +
			"Each day in a row on which you finish a run adds to your streak.",
		Maze: endless.Level, Mazes: 5, Period: &day, Streak: "daily-run",
		Medals: Medals{Bronze: 7000, Silver: 15_000, Gold: 22_000},
	},
	{
		Kind: BlitzKind, Title: "Blitz", Key: 'b',
		About:   "Five minutes on this week's maze. Keep eating, and it gets hotter.",
		Tagline: "five minutes, no lives, one maze for everybody",
		Help: "Score all that you can in five minutes. The maze and its trails are the same for everybody all week, " +
			"so they can be learned. " + blitz.Rules,
		Maze:  func(seed uint64, _ int) *levels.Level { return blitz.Level(seed) },
		Mazes: 1, Timed: true, Period: &week,
		Medals: Medals{Bronze: 15_000, Silver: 25_000, Gold: 60_000},
	},
	{Kind: SingleKind, Mazes: 1},
	{Kind: PackKind},
}

// BuiltIn returns the built-in games, in the order in which lists show them.
func BuiltIn() []*Variant {
	return slices.DeleteFunc(slices.Clone(variants), func(v *Variant) bool { return !v.BuiltIn() })
}

// Variant returns a kind's row. That of an unknown kind is empty.
func (k Kind) Variant() *Variant {
	if i := slices.IndexFunc(variants, func(v *Variant) bool { return v.Kind == k }); i >= 0 {
		return variants[i]
	}
	return &Variant{}
}

// OfCategory returns the built-in game whose scores a category holds. For a level's or a pack's it returns an empty
// row.
func OfCategory(category Category) *Variant { return Kind(category).Variant() }

// BuiltIn reports whether the game's name and a seed are all that it takes to play it.
func (v *Variant) BuiltIn() bool { return v.Fixed != nil || v.Generated() }

// Generated reports whether its mazes come from the seed.
func (v *Variant) Generated() bool { return v.Maze != nil }

// Category returns the category that a built-in game's scores are stored in.
func (v *Variant) Category() Category { return Category(v.Kind) }

// Source returns the levels that a built-in game has with a seed, which must pass CheckSeed.
func (v *Variant) Source(seed uint64) Source {
	from := Source{Kind: v.Kind, Title: v.Title}
	if !v.Generated() {
		from.Levels = v.Fixed()
		return from
	}
	from.Seed = seed
	if v.Period != nil {
		from.Title += " " + v.ShowSeed(seed)
	}
	return from
}
