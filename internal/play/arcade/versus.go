package arcade

import (
	"errors"
	"fmt"
	"unicode"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// versus is the screen before, between and after the two rounds of two players at one keyboard.
type versus struct {
	app     *ui.App
	results profile.ResultStore
	from    variant.Source
	seed    uint64 // Both rounds use it, so that the other ghosts have the same luck in each.
	rounds  []replay.Recording
}

// CheckVersus says why two can't play on a source's levels, or returns nil.
func CheckVersus(from variant.Source) error {
	if first := from.Level(1); first.Mode != levels.Arcade || len(first.Ghosts) == 0 {
		return errors.New("two players need an arcade maze with a ghost in it")
	}
	return nil
}

// Versus opens a match on levels that have passed CheckVersus. Each player has a round as Pac-Man.
func Versus(app *ui.App, player *profile.Profile, from variant.Source, seed uint64) ui.Screen {
	return &versus{app: app, results: player.ReplayOnly("A game for two is not ranked."), from: from, seed: seed}
}

func (v *versus) over() bool { return len(v.rounds) == 2 }

func (v *versus) keys() ui.KeyTable {
	keys := ui.KeyTable{{Key: ui.Enter, Also: []ui.Key{ui.Space}, Label: "start the round", Do: v.playRound}}
	for i, round := range v.rounds {
		keys = append(keys, ui.Command{Key: ui.Key('1' + i), Do: func() { v.app.Push(Replay(v.app, round)) }})
	}
	if v.over() {
		keys[0].Label = "rematch"
		keys[1].Shown, keys[1].Label = "1, 2", "watch that round"
	}
	return append(keys, ui.Command{Key: ui.Esc, Label: "back", Do: v.app.Pop})
}

func (v *versus) Handle(event ui.Event) { v.keys().Handle(event) }

func (v *versus) playRound() {
	if v.over() {
		v.rounds = nil
		v.seed = variant.NewSeed()
	}
	players := replay.Players{Versus: 1}
	g := newGameScreen(v.app, v.results, players.Start(v.from, v.seed))
	g.versusGhost = players.Versus
	g.steering.shared = true
	g.matchRound = true
	g.onOver = func() {
		v.rounds = append(v.rounds, g.recorder.Recording())
		v.app.Pop()
	}
	v.app.Push(g.addPlayers(&secondPlayer{match: v}))
}

func (v *versus) headline() string {
	switch {
	case len(v.rounds) == 0:
		return "ROUND 1 OF 2"
	case !v.over():
		return "ROUND 2 OF 2: CHANGE PLACES"
	case v.rounds[0].Summary.Score == v.rounds[1].Summary.Score:
		return "A DRAW"
	case v.rounds[0].Summary.Score > v.rounds[1].Summary.Score:
		return "PLAYER 1 WINS"
	}
	return "PLAYER 2 WINS"
}

func (v *versus) Draw(c *ui.Canvas) {
	box := c.Box(c.Page().Center(62, 15), "VERSUS", ui.Pink)
	c.Centered(box, box.Y+1, v.headline(), ui.Strong(ui.Yellow))
	c.Centered(box, box.Y+2, v.from.Title, ui.Ink(ui.Grey))
	figures := []marquee.Figure{{Name: "PLAYER 1", Value: "-"}, {Name: "PLAYER 2", Value: "-"}}
	for i, round := range v.rounds {
		figures[i].Value = fmt.Sprint(round.Summary.Score)
	}
	marquee.DrawFigures(c, ui.Rect{X: box.X + 10, Y: box.Y + 4, W: box.W - 20}, figures...)
	if !v.over() {
		pacMan, x := len(v.rounds)+1, box.X+5
		render.DrawLife(c, x, box.Y+7)
		c.Text(x+4, box.Y+7, fmt.Sprintf("Player %d is Pac-Man, on the arrows.", pacMan), ui.Style{})
		drawMarked(c, x, box.Y+8, game.New(v.from.Level(1), game.Setup{}))
		letters := keys.Of(v.app).Letters()
		c.Text(x+4, box.Y+8, fmt.Sprintf("Player %d is the marked ghost, on %s.", 3-pacMan, letters), ui.Style{})
		c.CenteredParagraph(ui.Rect{X: box.X, Y: box.Y + 10, W: box.W, H: 2},
			"The higher score as Pac-Man wins. A ghost must stop for a step before it can turn back.", ui.Ink(ui.Grey))
	}
	v.keys().Draw(c)
}

func drawMarked(c *ui.Canvas, x, y int, s *game.State) {
	if len(s.Ghosts) > 0 {
		render.DrawGhost(c, x, y, levels.Arcade, render.Ghost{Kind: s.Ghosts[0].Kind(), Marked: true})
	}
}

// secondPlayer steers the first ghost. Until that player's first key, the ghost's own AI steers it.
type secondPlayer struct {
	match  *versus
	state  *game.State
	wanted levels.Dir // It never expires: a held key stops repeating as soon as the other player presses one.
}

func (r *secondPlayer) follow(s *game.State) { r.state = s }

func (r *secondPlayer) leave(game.Status, int) {}

// press leaves the arrows and the keypad to Pac-Man.
func (r *secondPlayer) press(key ui.Key, d levels.Dir) bool {
	if key.Arrow() != levels.None || unicode.IsDigit(rune(key)) {
		return false
	}
	r.wanted = d
	return true
}

func (r *secondPlayer) Steer(s *game.State, orders *game.Orders) {
	if r.wanted == levels.None || len(s.Ghosts) == 0 {
		return
	}
	options, heading := s.LegalGhostMoves(0), s.Ghosts[0].Heading
	way := levels.None
	switch {
	case options.Has(r.wanted) || options == 0:
		way = r.wanted
	case r.wanted == heading.Reverse(): // The rules let a ghost turn back once it has waited.
	case options.Has(heading):
		way = heading
	case heading != levels.None && options.Without(options.First()) == 0: // Round a bend.
		way = options.First()
		r.wanted = way
	}
	orders.Ghosts[0] = game.Move(way)
}

func (r *secondPlayer) drawStatus(w *hud.Panel) {
	pacMan := len(r.match.rounds) + 1
	render.DrawLife(w.Canvas, w.Room.X, w.Room.Y)
	w.Canvas.Text(w.Room.X+4, w.Room.Y, fmt.Sprint("player ", pacMan), ui.Style{})
	drawMarked(w.Canvas, w.Room.X, w.Room.Y+1, r.state)
	w.Canvas.Text(w.Room.X+4, w.Room.Y+1, fmt.Sprint("player ", 3-pacMan), ui.Style{})
	w.Room.Y += 2
	if pacMan == 2 {
		w.Line(fmt.Sprint("TO BEAT ", r.match.rounds[0].Summary.Score), ui.Strong(ui.Yellow))
	}
}
