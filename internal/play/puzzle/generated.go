package puzzle

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// DailyWins is the set of the dates whose puzzle of the day was won.
const DailyWins variant.AchievementSet = "daily-puzzle"

// Generated names a generated puzzle: it is the same on every machine.
type Generated struct {
	Style      spec.Style
	Difficulty spec.Difficulty
	Seed       uint64
}

func (g Generated) String() string {
	return fmt.Sprintf("%s %s, seed %d", g.Style, g.Difficulty, g.Seed)
}

// ParseGenerated reads what String writes, or those words in any order. Without a style it
// is halls, since seeds were shared before there were others.
func ParseGenerated(s string) (g Generated, ok bool) {
	g.Style, g.Difficulty = spec.Halls, spec.Normal
	for _, word := range strings.Fields(strings.NewReplacer(",", " ", ".", " ", "seed", " ").Replace(strings.ToLower(s))) {
		if style, err := spec.ParseStyle(word); err == nil && style != spec.Vaults { // Its boards are arcade levels.
			g.Style = style
		} else if difficulty, err := spec.ParseDifficulty(word); err == nil {
			g.Difficulty = difficulty
		} else if seed, err := strconv.ParseUint(word, 10, 64); err == nil && !ok {
			g.Seed, ok = seed, true
		} else {
			return g, false
		}
	}
	return g, ok
}

// Wins returns the set in which the seeds that the player has won in this style and difficulty are stored.
func (g Generated) Wins() variant.AchievementSet {
	return variant.AchievementSet(fmt.Sprintf("puzzle-%s-%s", g.Style, g.Difficulty))
}

// OfDate returns the puzzle of a date. The style rotates daily among three. Monday and Tuesday are
// easy, and the weekend is hard.
func OfDate(date time.Time) Generated {
	styles := []spec.Style{spec.Tight, spec.Depot, spec.Chase}
	day := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC).Unix() / int64(24*time.Hour/time.Second)
	g := Generated{styles[max(day, 0)%int64(len(styles))], spec.Normal, variant.DateSeed(date)}
	switch date.Weekday() {
	case time.Monday, time.Tuesday:
		g.Difficulty = spec.Easy
	case time.Saturday, time.Sunday:
		g.Difficulty = spec.Hard
	}
	return g
}

// Generate makes a puzzle in the background and opens it. After a win, c makes another.
func Generate(app *ui.App, player *profile.Profile, g Generated) ui.Screen {
	return generate(app, player, g, puzzleSpec{label: fmt.Sprint("seed ", g.Seed)})
}

func (g Generated) another(app *ui.App, player *profile.Profile) func() ui.Screen {
	return func() ui.Screen { return Generate(app, player, Generated{g.Style, g.Difficulty, variant.NewSeed()}) }
}

// Daily opens today's puzzle. A win counts for this date, however late it comes.
func Daily(app *ui.App, player *profile.Profile) ui.Screen {
	today := app.Now()
	setup := puzzleSpec{label: today.Format("Monday 2 January"), achievements: []variant.Achievement{DailyWins.Day(today)}}
	return generate(app, player, OfDate(today), setup)
}

// generating is the screen that shows until a generated puzzle is ready.
type generating struct {
	app    *ui.App
	status string
	cancel func()
}

func generate(app *ui.App, player *profile.Profile, g Generated, setup puzzleSpec) ui.Screen {
	screen := &generating{app: app, status: "Building the puzzle…"}
	share := fmt.Sprintf("This is %s. Anyone can open it with s in PUZZLES.", g)
	setup.achievements = append(setup.achievements, variant.Achievement{Set: g.Wins(), Name: fmt.Sprint(g.Seed)})
	setup.caption = func(*game.State) string { return share }
	setup.origin.Generated = g.String()
	setup.next = g.another(app, player)
	screen.cancel = app.Go(func(ctx context.Context) func() {
		made, err := generator.Generate(ctx, levels.Size{}, spec.Options{Style: g.Style, Difficulty: g.Difficulty, Seed: g.Seed})
		if err != nil {
			return func() { screen.status = err.Error() }
		}
		setup.level, setup.solution = made.Level, made.Solution
		return func() { app.Replace(newPuzzle(app, player.Ranked(), setup)) }
	})
	return screen
}

func (g *generating) Close() { g.cancel() }

func (g *generating) keys() ui.KeyTable { return ui.KeyTable{g.app.Back()} }

func (g *generating) Handle(event ui.Event) { g.keys().Handle(event) }

func (g *generating) Draw(c *ui.Canvas) {
	c.CenteredParagraph(c.Page().Center(70, 3), g.status, ui.Strong(ui.Yellow))
	g.keys().Draw(c)
}
