package play

import (
	"fmt"

	"pacmaze/internal/profile"
	"pacmaze/internal/puzzles"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

// BuiltInPuzzle opens a map of the puzzle menu: 0 is the tutorial.
func BuiltInPuzzle(player *profile.Profile, number int) ui.Screen {
	all := puzzles.All()
	entry := all[number]
	spec := puzzleSpec{
		level: entry.Level(), solution: entry.Solution, fewest: entry.Fewest, searched: true, caption: entry.Caption,
		next: func() ui.Screen { return summary{player} },
	}
	if number > 0 {
		spec.label = fmt.Sprintf("Map %d of %d", number, len(all)-1)
	}
	if number+1 < len(all) {
		spec.next = func() ui.Screen { return BuiltInPuzzle(player, number+1) }
	}
	return newPuzzle(player.App, player, spec)
}

// ownPuzzle opens any puzzle. A built-in one keeps its par and its place in the series.
func ownPuzzle(player *profile.Profile, level *levels.Level, seed uint64) ui.Screen {
	for number, entry := range puzzles.All() {
		if entry.Level().Equal(level) {
			return BuiltInPuzzle(player, number)
		}
	}
	return newPuzzle(player.App, player, puzzleSpec{level: level, seed: seed})
}

// Standing describes a player's best result on a built-in map beside its par, in fixed columns.
func Standing(player *profile.Profile, entry puzzles.Puzzle) (line string, best scores.Result, won bool) {
	level := entry.Level()
	par := fmt.Sprintf("par %d", len(entry.Solution))
	if !entry.Fewest {
		par = fmt.Sprintf("best known %d", len(entry.Solution))
	}
	line = fmt.Sprintf("%-22s %-15s", ui.Clip(level.Title, 22), par)
	best, won = player.Scores.Best(scores.Table(level.Fingerprint()))
	if !won {
		return line + "not solved yet", best, false
	}
	line += fmt.Sprintf("%4d moves %5d points", best.Moves, best.Score)
	if alone, won := player.Scores.BestUnaided(scores.Table(level.Fingerprint())); won && alone.Moves <= len(entry.Solution) {
		line += " ◆"
	}
	return line, best, true
}

// summary is the screen after the last built-in map.
type summary struct{ player *profile.Profile }

func (s summary) Handle(event ui.Event) {
	if key, _ := event.(ui.Key); key.Lower() == 'q' {
		s.player.App.Quit()
	} else if key == '?' {
		s.player.App.Help(puzzleHelp()...)
	} else if ui.AnyKey(event) {
		s.player.App.Pop()
	}
}

func (s summary) Draw(c *ui.Canvas) {
	maps := puzzles.All()[1:]
	box := c.Box(c.Page().Center(72, len(maps)+8), "SUMMARY", ui.Green)
	var total scores.Result
	solved := 0
	for i, entry := range maps {
		line, best, won := Standing(s.player, entry)
		style := ui.Ink(ui.Grey)
		if won {
			style, solved, total = ui.Style{}, solved+1, scores.Result{Moves: total.Moves + best.Moves, Score: total.Score + best.Score}
		}
		c.Text(box.X, box.Y+3+i, fmt.Sprintf("%d  %s", i+1, line), style)
	}
	verdict := fmt.Sprintf("You have solved %d of the %d maps.", solved, len(maps))
	if solved == len(maps) {
		verdict = "Congratulations: you have solved every map!"
	}
	c.Centered(box, box.Y+1, verdict, ui.Strong(ui.Green))
	c.Text(box.X, box.Y+4+len(maps), fmt.Sprintf("%-41s%4d moves %5d points", "   Total", total.Moves, total.Score), ui.Strong(ui.White))
	c.KeyBar(hint("m", "menu"), hint("q", "quit"))
}
