package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/scores"
)

// series is a list of puzzles that are played in order, and then a summary. Progress isn't stored for the series: a
// map counts as solved if there is a best result under its fingerprint.
type series struct {
	app    *ui.App
	player *profile.Profile
	title  string
	maps   []puzzleSpec
	before int     // How many maps earlier chapters have. Its own are numbered on from there.
	sequel *series // The series that its summary offers next, if any.
}

func (s series) open(index int) ui.Screen {
	if index == len(s.maps) {
		return newSummary(s)
	}
	return s.puzzle(index)
}

func (s series) puzzle(index int) *puzzle {
	spec := s.maps[index]
	spec.label = fmt.Sprintf("Map %d of %d", s.before+index+1, s.before+len(s.maps))
	spec.next = func() ui.Screen { return s.open(index + 1) }
	return newPuzzle(s.app, s.player.Ranked(), spec)
}

// resume opens the first map that is not solved yet, or else the very first.
func (s series) resume() ui.Screen {
	s.player.AwaitScores()
	return s.open(max(0, slices.IndexFunc(s.maps, func(m puzzleSpec) bool {
		_, won := s.player.Scores.Best(variant.Single(m.level).Category())
		return !won
	})))
}

func packSeries(app *ui.App, player *profile.Profile, from variant.Source, seed uint64) series {
	s := series{app: app, player: player, title: from.Title}
	for _, level := range from.Levels {
		s.maps = append(s.maps, puzzleSpec{level: level, seed: seed, origin: saves.Origin{Pack: from.File}})
	}
	return s
}

// InPack opens one puzzle of a pack, counted from 0, from which the series goes on.
func InPack(app *ui.App, player *profile.Profile, from variant.Source, index int) ui.Screen {
	return packSeries(app, player, from, from.DefaultSeed()).open(index)
}

func builtInSpec(entry builtin.Puzzle) puzzleSpec {
	return puzzleSpec{level: entry.Level(), solution: entry.Solution, fewest: entry.Fewest, searched: true, caption: entry.Caption}
}

// BuiltIn opens a map of the puzzle menu: 0 is the tutorial.
func BuiltIn(app *ui.App, player *profile.Profile, number int) ui.Screen {
	return builtInPuzzle(app, player, number)
}

func builtInPuzzle(app *ui.App, player *profile.Profile, number int) *puzzle {
	var chapters [2]series
	for i, entries := range builtin.Chapters() {
		chapters[i] = series{app: app, player: player, title: fmt.Sprint("SUMMARY: CHAPTER ", i+1), before: entries[0].Number - 1}
		for _, entry := range entries {
			chapters[i].maps = append(chapters[i].maps, builtInSpec(entry))
		}
	}
	first, second := &chapters[0], &chapters[1]
	first.sequel = second
	switch {
	case number > second.before:
		return second.puzzle(number - second.before - 1)
	case number > 0:
		return first.puzzle(number - 1)
	}
	lessons := builtin.All()[0]
	tutorial := builtInSpec(lessons)
	tutorial.caption = func(s *game.State) string { return keys.Of(app).Spell(lessons.Caption(s)) }
	tutorial.next = func() ui.Screen { return first.open(0) }
	return newPuzzle(app, player.Ranked(), tutorial)
}

// openPuzzleSpec opens any puzzle. If its level is a built-in one, it gets the par of that and its place in the
// series.
func openPuzzleSpec(app *ui.App, player *profile.Profile, spec puzzleSpec) *puzzle {
	for number, entry := range builtin.All() {
		if entry.Level().WithoutSolution().Equal(spec.level.WithoutSolution()) {
			return builtInPuzzle(app, player, number)
		}
	}
	return newPuzzle(app, player.Ranked(), spec)
}

// Standing describes a player's best result on a built-in map beside its par, in fixed columns.
func Standing(player *profile.Profile, entry builtin.Puzzle) (line string, best scores.PuzzleWin, won bool) {
	return builtInSpec(entry).standing(player)
}

func (m puzzleSpec) standing(player *profile.Profile) (line string, best scores.PuzzleWin, won bool) {
	par, table := "", variant.Single(m.level).Category()
	if m.fewest {
		par = fmt.Sprintf("par %d", len(m.solution))
	} else if m.solution != nil {
		par = fmt.Sprintf("best known %d", len(m.solution))
	}
	line = fmt.Sprintf("%s %-15s", ui.Pad(ui.Clip(m.level.Title, 22), 22), par)
	best, won = player.Scores.Best(table)
	if !won {
		return line + "not solved yet", best, false
	}
	line += fmt.Sprintf("%4d moves %5d points", best.Moves, best.Score)
	if alone, won := player.Scores.BestUnaided(table); won && alone.Moves <= len(m.solution) {
		line += " ◆"
	}
	return line, best, true
}

// summary is the screen after the last map of a series.
type summary struct {
	series
	lines  []summaryLine
	total  scores.PuzzleWin
	solved int

	top, shown int // The first line in view, and how many fit.
}

type summaryLine struct {
	text  string
	style ui.Style
}

func newSummary(of series) *summary {
	s := &summary{series: of}
	for i, m := range of.maps {
		standing, best, won := m.standing(of.player)
		line := summaryLine{fmt.Sprintf("%*d  %s", s.digits(), of.before+i+1, standing), ui.Ink(ui.Grey)}
		if won {
			line.style = ui.Style{}
			s.solved++
			s.total = scores.PuzzleWin{Moves: s.total.Moves + best.Moves, Score: s.total.Score + best.Score}
		}
		s.lines = append(s.lines, line)
	}
	return s
}

func (s *summary) digits() int   { return len(strconv.Itoa(s.before + len(s.maps))) }
func (s *summary) scrolls() bool { return s.shown < len(s.lines) }

func (s *summary) keys() (keys ui.KeyTable) {
	app := s.app
	if s.sequel != nil {
		goOn := func() { app.Replace(s.sequel.resume()) }
		keys = ui.KeyTable{{Key: 'c', Also: []ui.Key{ui.Enter}, Label: "on to the next chapter", Do: goOn}}
	}
	keys = append(keys,
		ui.Command{Key: 'm', Label: "menu"},
		ui.Command{Key: 'q', Label: "quit", Do: app.Quit},
		ui.Command{Key: '?', Do: func() { app.Help(puzzleHelp(app)...) }})
	if s.scrolls() {
		keys = append(keys, ui.Command{Shown: "↑↓", Label: "scroll"})
	}
	return keys
}

func (s *summary) Handle(event ui.Event) {
	key, _ := event.(ui.Key)
	mouse, _ := event.(ui.Mouse)
	steps := map[ui.Key]int{ui.Up: -1, ui.Down: 1, ui.PageUp: -s.shown, ui.PageDown: s.shown}[key] +
		map[ui.MouseAction]int{ui.WheelUp: -1, ui.WheelDown: 1}[mouse.Action]
	switch {
	case s.keys().Handle(event):
	case steps != 0 && s.scrolls():
		s.top += steps
	case ui.AnyKey(event):
		s.app.Pop()
	}
}

func (s *summary) Draw(c *ui.Canvas) {
	frame, gap := 8, 1 // The rows around the lines, and the blank ones between the parts.
	if len(s.lines)+frame > c.Page().H {
		frame, gap = 4, 0
	}
	s.shown = min(len(s.lines), c.Page().H-frame)
	s.top = max(min(s.top, len(s.lines)-s.shown), 0)
	box := c.Box(c.Page().Center(71+s.digits(), s.shown+frame), cmp.Or(s.title, "SUMMARY"), ui.Green)
	for i, line := range s.lines[s.top:][:s.shown] {
		c.Text(box.X, box.Y+1+2*gap+i, line.text, line.style)
	}
	verdict := fmt.Sprintf("You have solved %d of the %d maps.", s.solved, len(s.maps))
	if s.solved == len(s.maps) {
		verdict = "Congratulations: you have solved every map!"
	}
	c.Centered(box, box.Y+gap, verdict, ui.Strong(ui.Green))
	total := fmt.Sprintf("%*s  %-30s%12d moves %5d points", s.digits(), "", "Total", s.total.Moves, s.total.Score)
	c.Text(box.X, box.Y+1+3*gap+s.shown, total, ui.Strong(ui.White))
	s.keys().Draw(c)
}
