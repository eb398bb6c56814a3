// Package bots runs outside programs that steer Pac-Man or the ghosts, by lines of JSON.
package bots

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
)

// longestWait is how long a bot may take over its first answer, and any answer on screen.
const longestWait = 10 * time.Second

// Spec says how to start a bot. The command comes from the command line, and never from a file.
type Spec struct {
	Role    Role
	Command string
	Stderr  io.Writer
	// StepTime is how long the game waits for an answer. On screen it is 0: the game goes on after a tick.
	StepTime time.Duration
	// StartTime is the same for the first answer, if that isn't to have the usual 10 s.
	StartTime time.Duration
}

// Bot is a running bot. It plays game after game.
type Bot struct {
	spec     Spec
	process  *process
	known    knowledge
	answered bool
}

// Start starts the bot, which must be closed.
func (s Spec) Start() (*Bot, error) {
	p, err := start(s.Command, s.Stderr)
	if err != nil {
		return nil, fmt.Errorf("can't start %s: %w", s.Role.name(), err)
	}
	return &Bot{spec: s, process: p}, nil
}

// Role returns the side that the bot plays.
func (b *Bot) Role() Role { return b.spec.Role }

// Join notes in a game's cast that a bot has this role.
func (r Role) Join(cast *replay.Players) {
	if r == PacMan {
		cast.PacMan = replay.Bot
	} else {
		cast.Ghosts = replay.Bot
	}
}

func (r Role) name() string {
	if r == PacMan {
		return "the Pac-Man bot"
	}
	return "the ghosts' bot"
}

// Fault is something that a bot did wrong.
type Fault struct {
	Role        Role
	Level, Step int // Both from 1.
	Did         string
	// Fatal is false if the bot is still in step, and can be asked again.
	Fatal bool
	// Silent is true if all the time allowed went by.
	Silent bool
}

// FaultAt returns a fault in the step that a game is about to take.
func FaultAt(s *game.State, role Role, did string) *Fault {
	return &Fault{Role: role, Level: s.Number(), Step: s.Ticks + 1, Did: did}
}

func (f *Fault) String() string {
	return fmt.Sprintf("on step %d of level %d, %s %s", f.Step, f.Level, f.Role.name(), f.Did)
}

// Ask tells the bot how the game stands, and waits for its answer. A fatal fault ends the bot.
func (b *Bot) Ask(s *game.State) (Answer, *Fault) {
	patience := cmp.Or(b.spec.StepTime, longestWait)
	if !b.answered {
		patience = max(patience, cmp.Or(b.spec.StartTime, longestWait))
	}
	var line string
	err := b.process.send(b.known.update(s, b.spec), patience)
	if err == nil {
		line, err = b.process.receive(patience)
	}
	if err != nil {
		b.process.stop(0)
		fault := FaultAt(s, b.Role(), err.Error())
		fault.Fatal, fault.Silent = true, errors.Is(err, errSilent) || errors.Is(err, errDeaf)
		return Answer{}, fault
	}
	b.answered = true
	answer, err := parseAnswer(line, b.Role(), len(s.Ghosts))
	if err != nil {
		return answer, FaultAt(s, b.Role(), err.Error())
	}
	return answer, nil
}

// End tells the bot that a game is over.
func (b *Bot) End(result game.Result, score int) {
	b.known.number = 0
	_ = b.process.send(appendMessage(nil, endMessage{"end", result, score}), lastWords) // The next Ask finds out.
}

// Close ends the bot and all that it has started. It may interrupt an Ask.
func (b *Bot) Close() { b.process.stop(lastWords) }
