package source

import (
	"math"
	"slices"

	"pacmaze/internal/blitz"
	"pacmaze/internal/endless"
	"pacmaze/internal/game"
	"pacmaze/levels"
	"pacmaze/scores"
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

// Unending is the number of mazes in a game that only the last life ends.
const Unending = math.MaxInt

// Game is all that the menus, the commands and the tables know about a kind of game.
type Game struct {
	Kind    Kind
	Title   string
	Key     rune   // Opens it in the main menu.
	About   string // For the main menu.
	Tagline string // For the screen before a run, under its title.
	Help    string // For that screen's help.

	// A built-in game has Fixed mazes, or makes each Maze from its seed. The others come from a file.
	Fixed func() game.Levels
	Maze  func(seed uint64, number int) *levels.Level
	Mazes int  // Clearing so many wins it. A pack says so itself.
	Timed bool // It has a clock, trails and heat, and no lives.

	Period *Period // Everybody has the same seed for so long. With none, seeds are random.
	Streak string  // The series that a run adds its date to, if any.
	Sequel Kind    // What winning it leads on to, after the finale.
}

var games = []*Game{
	{
		Kind: NormalKind, Title: "Normal game", Key: '1',
		About: "The arcade game: four mazes, each faster than the last.",
		Fixed: game.NormalGame, Mazes: 4, Sequel: EndlessKind,
	},
	{
		Kind: EndlessKind, Title: "Endless", Key: 'e',
		About:   "A new maze every level, for as long as your lives last.",
		Tagline: "A new maze every level. How far can you get?",
		Help:    "A new maze for every level, each harder than the last, for as long as your lives last.",
		Maze:    endless.Level, Mazes: Unending,
	},
	{
		Kind: DailyKind, Title: "Daily", Key: 'd',
		About:   "Today's five mazes, the same for everybody.",
		Tagline: "five mazes, the same for everybody",
		Help:    "Five mazes that are the same for everybody on that date. Try as often as you like. Each day in a row on which you finish a run adds to your streak.",
		Maze:    endless.Level, Mazes: 5, Period: &day, Streak: "daily-run",
	},
	{
		Kind: BlitzKind, Title: "Blitz", Key: 'b',
		About:   "Five minutes on this week's maze. Keep eating, and it gets hotter.",
		Tagline: "five minutes, no lives, one maze for everybody",
		Help:    "Score all that you can in five minutes. The maze and its trails are the same for everybody all week, so they can be learned. " + blitz.Rules,
		Maze:    func(seed uint64, _ int) *levels.Level { return blitz.Level(seed) }, Mazes: 1, Timed: true, Period: &week,
	},
	{Kind: SingleKind, Mazes: 1},
	{Kind: PackKind},
}

// Games returns the built-in games, in the order in which lists show them.
func Games() []*Game {
	return slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return !g.BuiltIn() })
}

// Game returns a kind's row. That of an unknown kind is empty.
func (k Kind) Game() *Game {
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.Kind == k }); i >= 0 {
		return games[i]
	}
	return &Game{}
}

// GameOf returns the game whose top five a table is. It is not BuiltIn for that of a level or a pack.
func GameOf(table scores.Table) *Game { return Kind(table).Game() }

// BuiltIn reports whether the game's name and a seed are all that it takes to play it.
func (g *Game) BuiltIn() bool { return g.Fixed != nil || g.Generated() }

// Generated reports whether its mazes come from the seed.
func (g *Game) Generated() bool { return g.Maze != nil }

// Table returns the all-time top five of a built-in game.
func (g *Game) Table() scores.Table { return scores.Table(g.Kind) }

// Source returns the levels that a built-in game has with a seed, which must pass CheckSeed.
func (g *Game) Source(seed uint64) Source {
	from := Source{Kind: g.Kind, Title: g.Title}
	if !g.Generated() {
		from.Levels = g.Fixed()
		return from
	}
	from.Seed = seed
	if g.Period != nil {
		from.Title += " " + g.ShowSeed(seed)
	}
	return from
}
