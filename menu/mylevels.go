package menu

import (
	"fmt"

	"pacmaze/editor"
	"pacmaze/internal/board"
	"pacmaze/internal/home"
	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

const listWidth = 22

// levelList is the screen of the player's own maps.
type levelList struct {
	player  *profile.Profile
	sources []home.Source
	list    ui.List
	preview preview
}

// preview is the selected level, read only when it is selected.
type preview struct {
	source  home.Source
	level   *levels.Level // Nil if it doesn't read.
	table   scores.Table
	problem error // Why it can't be played.
}

func newLevelList(player *profile.Profile) *levelList {
	return &levelList{player: player, sources: player.Home.OwnLevels()}
}

func (l *levelList) selected() *preview {
	if source := l.sources[min(l.list.Selected, len(l.sources)-1)]; source != l.preview.source {
		l.preview = preview{source: source}
		if l.preview.level, l.preview.problem = source.Load(); l.preview.problem == nil {
			l.preview.table, l.preview.problem = scores.Table(l.preview.level.Fingerprint()), source.Playable(l.preview.level)
		}
	}
	return &l.preview
}

func (l *levelList) Handle(event ui.Event) {
	app := l.player.App
	key, _ := event.(ui.Key)
	before := l.list.Selected
	switch {
	case event == ui.Returned: // The editor may have saved.
		l.sources, l.preview = l.player.Home.OwnLevels(), preview{}
	case leaves(event):
		app.Pop()
	case key == '?':
		app.Help(ui.Section{Title: "My levels", Hints: []ui.Hint{
			hint("Enter", "Play the selected map. A click selects, and a second click plays."),
			hint("e", "Open it in the editor."),
			hint("", "These are the .pac and .json files in "+l.player.Home.Levels()),
		}})
	case key.Lower() == 'e':
		l.edit()
	case l.list.Handle(event, len(l.sources)) && l.list.Selected == before && l.selected().problem == nil:
		app.Push(play.Level(l.player, l.selected().level, play.SeedFor(l.selected().level)))
	}
}

func (l *levelList) edit() {
	path := ""
	if len(l.sources) > 0 {
		path = l.selected().source.Path
	}
	if screen, err := editor.Open(l.player.App, l.player.Home, path); err == nil {
		l.player.App.Push(screen)
	} else {
		l.preview.problem = err
	}
}

func (l *levelList) Draw(c *ui.Canvas) {
	if len(l.sources) == 0 {
		box := c.Box(c.Page().Center(64, 9), "MY LEVELS", ui.Blue).Inset(1, 1)
		c.CenteredParagraph(box, "You have no maps yet. Save one in the editor, or put a .pac or .json file in "+l.player.Home.Levels(), ui.Style{})
		c.KeyBar(hint("e", "open the editor"), hint("Esc", "back"))
		return
	}
	page := ui.Rect{W: c.W, H: c.H - 1}.Center(120, 40)
	box := c.Box(ui.Rect{X: page.X, Y: page.Y, W: listWidth + 2, H: page.H}, "MY LEVELS", ui.Blue)
	first, last := l.list.Window(len(l.sources), box.H)
	for i := first; i < last; i++ {
		l.list.Row(c, i, ui.Rect{X: box.X - 1, Y: box.Y + i - first, W: listWidth, H: 1}, "", l.sources[i].Name)
	}
	l.drawPreview(c, ui.Rect{X: page.X + listWidth + 3, Y: page.Y, W: page.W - listWidth - 4, H: page.H})
	c.KeyBar(hint("↑↓", "choose"), hint("Enter", "play"), hint("e", "edit"), hint("Esc", "back"), hint("?", "help"))
}

func (l *levelList) drawPreview(c *ui.Canvas, room ui.Rect) {
	p := l.selected()
	if p.level == nil {
		c.Paragraph(room.Inset(1, 2), p.problem.Error(), ui.Ink(ui.Orange))
		return
	}
	size := p.level.Size()
	c.Centered(room, room.Y, fmt.Sprintf("%s  %v, %dx%d", p.level.Title, p.level.Mode, size.Width, size.Height), ui.Strong(ui.White))
	remark, color := l.record(p), ui.Grey
	if p.problem != nil {
		remark, color = p.problem.Error(), ui.Orange
	}
	rows := min(len(ui.Wrap(remark, room.W)), 3)
	c.CenteredParagraph(ui.Rect{X: room.X, Y: room.Y + room.H - rows, W: room.W, H: rows}, remark, ui.Ink(color))
	var view board.Viewport
	view.Fit(ui.Rect{X: room.X, Y: room.Y + 1, W: room.W, H: room.H - 1 - rows}, size)
	view.Draw(c, board.OfLevel(p.level))
}

func (l *levelList) record(p *preview) string {
	if best, won := l.player.Scores.Best(p.table); won {
		return fmt.Sprintf("Your best: %s, %d points", text.Count(best.Moves, "move"), best.Score)
	}
	if top := l.player.Scores.Top(p.table); len(top) > 0 {
		return fmt.Sprintf("High score: %d, by %s", top[0].Score, top[0].Name)
	}
	return "No result yet"
}
