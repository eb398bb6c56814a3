package menu

import (
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/profile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/menu/internal/hiscore"
	"pacmaze/scores"
)

// periodsShown is how many days or weeks a lobby's calendar has.
const periodsShown = 14

// lobby is the screen of ENDLESS, DAILY or BLITZ before a run.
// It has the game's table and, if the seed goes by the date, a calendar.
type lobby struct {
	player *profile.Profile
	app    *ui.App
	game   *variant.Variant
	dialog *ui.Dialog

	calendar ui.List
	// picked is the seed of the selected period if that is an earlier one, and else 0.
	// So the selection stays on the present period when midnight passes.
	picked uint64
}

func newLobby(app *ui.App, player *profile.Profile, g *variant.Variant) *lobby {
	player.Refresh()
	l := &lobby{player: player, app: app, game: g}
	l.watchClub()
	return l
}

// watchClub asks the profile to read the club's rows for the selected day or week.
func (l *lobby) watchClub() {
	if table := l.table(); table.OfSeed {
		l.player.WatchClubTable(table, func() {})
	}
}

// periods returns the seeds of the calendar, the present one last, and which is selected.
func (l *lobby) periods() (seeds []uint64, selected int) {
	seeds = l.game.Period.Recent(l.app.Now(), periodsShown)
	if selected = slices.Index(seeds, l.picked); selected < 0 {
		selected = periodsShown - 1
	}
	return seeds, selected
}

func (l *lobby) pick(index int) {
	seeds, _ := l.periods()
	l.picked = 0
	if index < periodsShown-1 {
		l.picked = seeds[max(index, 0)]
	}
	l.watchClub()
}

func (l *lobby) table() scores.Table {
	if l.game.Period == nil {
		return scores.AllTime(l.game.Category())
	}
	seeds, selected := l.periods()
	return scores.OnMazes(l.game.Category(), seeds[selected])
}

func (l *lobby) keys() ui.KeyTable {
	keys := ui.KeyTable{
		{Help: l.game.Help},
		// The menu's key for this game plays too, so pressing it twice starts a run.
		{Key: ui.Enter, Also: []ui.Key{ui.Space, ui.Key(l.game.Key)}, Label: "play", Do: l.play},
	}
	if l.game.Period != nil {
		_, selected := l.periods()
		move := func(by int) func() { return func() { l.pick(selected + by) } }
		keys = append(keys,
			ui.Command{Key: ui.Right, Shown: "←→", Label: l.game.SeedName(), Do: move(1),
				Help: "Choose an earlier " + l.game.SeedName() + ", to see its table or play it."},
			ui.Command{Key: ui.Left, Do: move(-1)},
			ui.Command{Key: ui.Up, Do: move(-periodsShown / 2)},
			ui.Command{Key: ui.Down, Do: move(periodsShown / 2)})
	}
	keys = append(keys, ui.Command{
		Key: 's', Label: "friend's run",
		Help: "Race a friend: paste their run code or their result, or type their " + l.game.SeedName() + ".",
		Do:   func() { l.dialog = hiscore.AskFriend(l.app, l.player, l.game) },
	})
	keys = append(keys, hiscore.WatchKeys(l.app, l.player, l.player.Scores.Top(l.table()))...)
	return l.app.WithHelp(l.game.Title, append(keys,
		ui.Command{Key: ui.Tab, Label: "tables", Do: func() { l.app.Push(hiscore.Open(l.app, l.player, l.table())) },
			Help: "All of this game's tables, where a run can be raced, copied or removed."},
		ui.Command{Help: "Your best result is printed when the program ends, where it is easy to copy."},
		l.app.Back()))
}

func (l *lobby) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		l.player.Notice = ""
	}
	switch paste, isPaste := event.(ui.Paste); {
	case l.dialog.Handle(event), l.keys().Handle(event):
	case isPaste:
		l.dialog = hiscore.Pasted(l.app, l.player, l.game, paste)
	case ui.AnyKey(event) && l.game.Period != nil && l.calendar.Handle(event, periodsShown):
		l.pick(l.calendar.Selected)
	}
}

func (l *lobby) play() {
	from := l.game.New(l.app.Now())
	if table := l.table(); table.OfSeed {
		from = l.game.Source(table.Seed)
	}
	l.app.Push(play.Start(l.app, l.player, from, from.DefaultSeed()))
}

func (l *lobby) Draw(c *ui.Canvas) {
	const height = 22
	page, table := c.Page(), l.table()
	page.Y += page.H - height // A row to spare goes above the title.
	rows := func(y, height int) ui.Rect { return ui.Rect{X: page.X, Y: page.Y + y, W: page.W, H: height} }
	top := l.player.Scores.Top(table)
	if !l.dialog.IsOpen() { // The dialog is smaller than the table, whose edge would show round it.
		l.drawTable(c, c.Box(rows(7, 8).Inset(5, 0), "", ui.Blue).Inset(1, 0))
	}
	tagline, colors := l.game.Tagline, marquee.Rainbow[:]
	if first, isPeriod := l.game.PeriodOf(table.Seed); isPeriod {
		tagline = l.game.Period.Heading(first) + ": " + tagline
		colors = []ui.Color{ui.Yellow}
		l.drawCalendar(c, rows(15, 4).Inset(1, 0))
		c.Centered(page, page.Y+19, l.clubLine(), ui.Ink(ui.Pink))
	} else {
		l.drawFigures(c, rows(16, 2))
	}
	marquee.DrawTitle(c, rows(0, 5), strings.ToUpper(l.game.Title), colors...)
	c.Centered(page, page.Y+6, tagline, ui.Strong(ui.White))
	if l.player.Notice != "" {
		c.CenteredParagraph(rows(20, 2), l.player.Notice, ui.Ink(ui.Orange))
	} else if len(top) > 0 {
		c.Centered(page, page.Y+21, l.player.Scores.Line(top[0]), ui.Ink(ui.Cyan))
	}
	if l.game.Streak != "" && l.player.Notice == "" {
		c.Centered(page, page.Y+20, streakLine(l.player.Scores.Streak(l.game.Streak, l.app.Now())), ui.Style{})
	}
	l.keys().Draw(c)
	l.dialog.Draw(c)
}

// drawTable draws the player's top five, and beside it the runs of club members and friends on the same mazes.
func (l *lobby) drawTable(c *ui.Canvas, area ui.Rect) {
	table := marquee.Table{Table: l.table(), Medals: l.game.Medals}
	table.Runs = l.player.Scores.Top(table.Table)
	table.Friends = l.player.Scores.Friends(table.Table)
	if members, _ := l.player.ClubRows(table.Table); table.OfSeed && len(members) > 0 {
		friends := slices.DeleteFunc(table.Friends, func(friend scores.Run) bool {
			return slices.ContainsFunc(members, func(member scores.Run) bool { return member.Code == friend.Code })
		})
		table.FriendsHeading = "Club"
		if len(friends) > 0 {
			table.FriendsHeading = "Club, friends"
		}
		table.Friends = slices.Concat(members, friends)
		slices.SortStableFunc(table.Friends, func(a, b scores.Run) int { return b.Score - a.Score })
	}
	table.Draw(c, area)
}

// clubLine says where the player stands in the club on the selected mazes, if they have a row there.
func (l *lobby) clubLine() string {
	rows, own := l.player.ClubRows(l.table())
	if own < 0 || len(rows) < 2 {
		return ""
	}
	line := fmt.Sprintf("In your club you are %d of %d.", own+1, len(rows))
	if own > 0 {
		line += fmt.Sprintf(" Next up is %s, with %d.", rows[own-1].Name, rows[own-1].Score)
	}
	return line
}

// drawFigures sums up the runs of a game that has no calendar.
func (l *lobby) drawFigures(c *ui.Canvas, area ui.Rect) {
	t := l.player.Scores.Totals(l.game.Category())
	if t.Games == 0 {
		c.Centered(area, area.Y, "No run yet. The first place is yours for the taking.", ui.Ink(ui.Grey))
		return
	}
	marquee.DrawFigures(c, area.Inset(16, 0), marquee.Count("RUNS", t.Games),
		marquee.Count("MOST MAZES", t.MostMazes), marquee.Figure{Name: "LONGEST", Value: text.Clock(t.Longest)})
}

// drawCalendar shows the best score of each recent period with its medal, in two rows.
// A day of a streak has a dot. It draws nothing until one of the periods has a score.
func (l *lobby) drawCalendar(c *ui.Canvas, area ui.Rect) {
	const across = periodsShown / 2
	seeds, selected := l.periods()
	l.calendar.Selected = selected
	l.calendar.Window(periodsShown, periodsShown)
	high := func(seed uint64) int { return l.player.Scores.High(scores.OnMazes(l.game.Category(), seed)) }
	if !slices.ContainsFunc(seeds, func(seed uint64) bool { return high(seed) > 0 }) {
		return
	}
	for i, seed := range seeds {
		cell := ui.Rect{X: area.X + i%across*(area.W/across), Y: area.Y + i/across*2, W: area.W / across, H: 2}
		first, _ := l.game.PeriodOf(seed)
		label := l.game.Period.Label(first)
		if l.player.Scores.Has(l.game.Streak.Day(first)) {
			label += " ●"
		}
		c.Centered(cell, cell.Y, label, ui.Ink(ui.Grey))
		best, style := "·", ui.Ink(ui.Grey)
		if high(seed) > 0 {
			best, style = fmt.Sprint(high(seed)), ui.Strong(ui.Yellow)
		}
		medal := l.game.Medals.For(high(seed))
		if medal != variant.NoMedal {
			best = strings.Repeat(" ", marquee.MedalWidth+1) + best
		}
		x := cell.X + (cell.W-ui.Width(best))/2
		c.Text(x, cell.Y+1, best, style)
		l.calendar.Row(c, i, cell, "", "")
		marquee.DrawMedal(c, x, cell.Y+1, medal)
	}
}

func streakLine(streak scores.Streak) string {
	line := "A streak of " + text.Count(streak.Days, "day") + "."
	if streak.Days == 0 {
		line = "Play today to start a streak."
	} else if !streak.Today {
		line += " Play today to keep it."
	}
	if streak.Longest > streak.Days {
		line += " Your longest was " + text.Count(streak.Longest, "day") + "."
	}
	return line
}
