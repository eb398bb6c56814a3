package menu

import (
	"regexp"
	"strconv"
	"strings"

	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// lobby is the screen before an endless or a daily run.
type lobby struct {
	topFive
	kind   source.Kind
	seed   *ui.Prompt // While a shared one is typed.
	places []ui.Rect  // Of the key bar's first two keys, at least.
}

func newLobby(player *profile.Profile, kind source.Kind) *lobby {
	player.Refresh()
	return &lobby{topFive: topFive{player: player, table: scores.Table(kind)}, kind: kind}
}

func (l *lobby) Handle(event ui.Event) {
	app := l.player.App
	key, _ := event.(ui.Key)
	clicked := func(place int) bool {
		mouse, isMouse := event.(ui.Mouse)
		return isMouse && mouse.Action == ui.Press && place < len(l.places) && l.places[place].Contains(mouse.X, mouse.Y)
	}
	switch {
	case l.seed != nil:
		l.typeSeed(event)
	case l.watch(event, l):
	case key == ui.Enter || key == ui.Space || key.Lower() == ui.Key(l.kind[0]) || clicked(0): // The menu's key, pressed again, plays.
		from := source.Daily(app.Now())
		if l.kind == source.EndlessKind {
			from = source.Endless(source.NewSeed())
		}
		app.Push(play.Start(l.player, from, from.Seed))
	case key.Lower() == 's' || clicked(1):
		l.seed = &ui.Prompt{Most: 120}
	case leaves(event):
		app.Pop()
	case key == '?':
		app.Help(lobbyHelp)
	}
}

var lobbyHelp = ui.Section{Title: "Endless and daily runs", Hints: []ui.Hint{
	hint("ENDLESS", "A new maze for every level, each harder than the last, for as long as your lives last."),
	hint("DAILY", "Five mazes that are the same for everybody on that date. Try as often as you like. Each day in a row on which you finish a run adds to your streak."),
	hint("s", "Play a friend's run: type its seed or its date, or paste their result."),
	hint("1-5", "Watch that game."),
	hint("", "Your best result is printed when the program ends, where it is easy to copy."),
}}

func (l *lobby) typeSeed(event ui.Event) {
	switch event {
	case ui.Esc:
		l.seed, l.problem = nil, ""
	case ui.Enter:
		from, seed, ok := parseRun(l.seed.Text(), l.kind)
		if !ok {
			l.problem = "That is neither a whole number nor a date."
			if l.kind == source.DailyKind {
				l.problem = "That is no date."
			}
			return
		}
		l.seed, l.problem = nil, ""
		l.player.App.Push(play.Start(l.player, from, seed))
	default:
		l.seed.Handle(event)
	}
}

var sharedRun = regexp.MustCompile(`^(?:pacmaze +)?(normal|endless|daily)?[ ,]*(?:seed *)?(\d{4}-\d\d-\d\d|\d+)(?::.*)?$`)

// parseRun reads a seed, a date, or either after the name of a game, as in a result line.
func parseRun(typed string, usual source.Kind) (from source.Source, seed uint64, ok bool) {
	parts := sharedRun.FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts == nil {
		return from, 0, false
	}
	kind := source.Kind(parts[1])
	if strings.Contains(parts[2], "-") {
		kind = source.DailyKind
	} else if kind == "" {
		kind = usual
	}
	seed, err := strconv.ParseUint(strings.ReplaceAll(parts[2], "-", ""), 10, 64)
	switch kind {
	case source.NormalKind:
		return source.Normal(), seed, err == nil
	case source.DailyKind:
		date, isDate := source.SeedDate(seed)
		return source.Daily(date), seed, isDate
	}
	return source.Endless(seed), seed, err == nil
}
