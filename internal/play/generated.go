package play

import (
	"context"
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/generator"
	"pacmaze/internal/profile"
	"pacmaze/internal/ui"
)

// DailySeed returns the seed of a date's puzzle: its digits, year first.
func DailySeed(date time.Time) uint64 {
	return uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
}

// generating is the screen that shows until a generated puzzle is ready.
type generating struct {
	app    *ui.App
	status string
	cancel func()
}

// GeneratedPuzzle makes a puzzle in the background and opens it. After a win, c makes another.
func GeneratedPuzzle(player *profile.Profile, difficulty generator.Difficulty, seed uint64) ui.Screen {
	g := &generating{app: player.App, status: "Building the puzzle…"}
	g.cancel = g.app.Go(func(ctx context.Context) func() {
		made, err := generator.Generate(ctx, generator.DefaultSize(), generator.Options{Difficulty: difficulty, Seed: seed})
		if err != nil {
			return func() { g.status = err.Error() }
		}
		share := fmt.Sprintf("This is %s, seed %d. Anyone can open it with s in the puzzle menu.", difficulty, seed)
		spec := puzzleSpec{
			level: made.Level, solution: made.Solution, label: fmt.Sprint("seed ", seed),
			caption: func(*game.State) string { return share },
			next:    func() ui.Screen { return GeneratedPuzzle(player, difficulty, NewSeed()) },
		}
		return func() { g.app.Replace(newPuzzle(g.app, player, spec)) }
	})
	return g
}

func (g *generating) Close() { g.cancel() }

func (g *generating) Handle(event ui.Event) {
	if key, _ := event.(ui.Key); key == ui.Esc || key.Lower() == 'm' {
		g.app.Pop()
	}
}

func (g *generating) Draw(c *ui.Canvas) {
	c.CenteredParagraph(c.Page().Center(70, 3), g.status, ui.Strong(ui.Yellow))
	c.KeyBar(hint("Esc", "back"))
}
