package menu

import (
	"fmt"

	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/ui"
)

// chapterMenu is the screen that lists the second chapter's maps.
type chapterMenu struct {
	app    *ui.App
	player *profile.Profile
	maps   []builtin.Puzzle
	list   ui.List
}

// progress counts the maps that are solved, and finds the first that is not.
func (m *chapterMenu) progress() (solved, next int) {
	for i, builtIn := range m.maps {
		if _, _, won := puzzle.Standing(m.player, builtIn); won {
			solved++
		}
		if solved == i+1 {
			next = solved % len(m.maps)
		}
	}
	return solved, next
}

func (m *chapterMenu) keys() ui.KeyTable {
	return puzzleKeys(m.app, "back", ui.KeyTable{
		{Shown: "↑↓", Label: "choose"}, {Key: ui.Enter, Label: "play"}, watchBest(m.app, m.player, m.maps, m.list.Selected),
	})
}

func (m *chapterMenu) Handle(event ui.Event) {
	if !m.keys().Handle(event) && m.list.Handle(event, len(m.maps)) {
		m.app.Push(puzzle.BuiltIn(m.app, m.player, m.maps[m.list.Selected].Number))
	}
}

func (m *chapterMenu) Draw(c *ui.Canvas) {
	box := c.Box(c.Page().Center(76, len(m.maps)+4), "PUZZLES: CHAPTER 2", ui.Gold)
	m.list.Window(len(m.maps), len(m.maps))
	for i, builtIn := range m.maps {
		line, _, _ := puzzle.Standing(m.player, builtIn)
		m.list.Row(c, i, ui.Rect{X: box.X, Y: box.Y + 1 + i, W: box.W, H: 1}, "", fmt.Sprintf("%d  %s", builtIn.Number, line))
	}
	m.keys().Draw(c)
}
