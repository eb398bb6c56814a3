package arcade

import (
	"context"
	"fmt"
	"time"

	"pacmaze/internal/bots"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// WithBots starts an arcade game in which bots steer. The caller closes them.
func WithBots(app *ui.App, player *profile.Profile, from variant.Source, seed uint64, bots []*bots.Bot) ui.Screen {
	results := player.ReplayOnly("A game with a bot is not ranked.")
	var players []extraPlayer
	var roles replay.Players
	for _, b := range bots {
		b.Role().Join(&roles)
		players = append(players, &botPlayer{app: app, bot: b, pilot: autopilot.New(seed)})
	}
	g := newGameScreen(app, results, roles.Start(from, seed))
	g.onRestart = func(g *gameScreen) { g.addPlayers(players...) }
	return g.addPlayers(players...)
}

// stepID identifies the step that a game is about to take.
type stepID struct {
	state *game.State
	ticks int
}

// botPlayer asks a bot in the background, as soon as the step before has been taken.
// A step that finds no answer is left to the built-in steering.
type botPlayer struct {
	app   *ui.App
	bot   *bots.Bot
	pilot *autopilot.Pilot

	state           *game.State // Nil between games.
	sendEnd         func()      // A pending message that the game is over, sent once the bot is not busy.
	busy            bool
	asked, answered stepID
	answer          bots.Answer

	fault      *bots.Fault // The latest.
	faultUntil time.Time

	toldLate, toldWrong bool // A fault of that kind has been queued for printing when the program ends.
}

func (b *botPlayer) follow(s *game.State) {
	b.state = s
	b.work()
}

func (b *botPlayer) leave(result game.Status, score int) {
	b.state = nil
	b.sendEnd = func() { b.bot.End(result, score) }
	b.work()
}

// press takes every steering key while the bot is Pac-Man, so that the keys don't steer him too.
func (b *botPlayer) press(ui.Key, levels.Dir) bool { return b.bot.Role() == bots.PacMan }

func (b *botPlayer) dead() bool { return b.fault != nil && b.fault.Fatal }

// work starts the next exchange with the bot, unless one is under way.
func (b *botPlayer) work() {
	var exchange func(context.Context) (then func())
	switch {
	case b.busy || b.dead():
		return
	case b.sendEnd != nil:
		sendEnd := b.sendEnd
		b.sendEnd = nil
		exchange = func(context.Context) func() {
			sendEnd()
			return func() {}
		}
	case b.state != nil && b.state.Status == game.Playing && b.asked != (stepID{b.state, b.state.Ticks}):
		b.asked = stepID{b.state, b.state.Ticks}
		exchange = b.question(b.state.Clone())
	default:
		return
	}
	b.busy = true
	b.app.Go(func(ctx context.Context) func() {
		then := exchange(ctx)
		return func() {
			b.busy = false
			then()
			b.work()
		}
	})
}

func (b *botPlayer) question(s *game.State) func(context.Context) func() {
	return func(ctx context.Context) func() {
		defer context.AfterFunc(ctx, b.bot.Close)() // A bot that stalls must not hold up the program's end.
		answer, fault := b.bot.Ask(s)
		if ctx.Err() != nil {
			fault = nil
		}
		return func() {
			b.answer, b.answered = answer, b.asked
			if fault != nil {
				b.reportFault(fault, &b.toldWrong)
			}
		}
	}
}

// reportFault shows a fault in the panel. The first of each kind is also printed when the program ends.
func (b *botPlayer) reportFault(fault *bots.Fault, told *bool) {
	if !*told || fault.Fatal {
		*told = true
		b.app.PrintAtExit(fault.String())
	}
	b.fault, b.faultUntil = fault, b.app.Now().Add(hud.HeadlineTime)
}

func (b *botPlayer) Steer(s *game.State, orders *game.Orders) {
	if b.bot.Role() == bots.PacMan {
		b.pilot.Steer(s, orders) // The autopilot keeps state, so it must see every tick to be able to stand in.
	}
	if b.answered == (stepID{s, s.Ticks}) {
		b.answer.Steer(s, orders)
	} else if !b.dead() {
		b.reportFault(bots.FaultAt(s, b.bot.Role(), "answered too late"), &b.toldLate)
	}
}

func (b *botPlayer) drawStatus(w *hud.Panel) {
	if b.fault == nil || !b.fault.Fatal && b.app.Now().After(b.faultUntil) {
		w.Line(fmt.Sprint("BOT  ", b.bot.Role()), ui.Ink(ui.Cyan))
		return
	}
	w.Line("BUILT-IN STEERING", ui.Strong(ui.Orange))
	area := ui.Rect{X: w.Room.X, Y: w.Room.Y, W: w.Room.W, H: min(4, w.RowsLeft())}
	fault := fmt.Sprintf("Step %d: the bot %s", b.fault.Step, b.fault.Did)
	w.Room.Y = w.Canvas.Paragraph(area, fault, ui.Ink(ui.Orange))
}
