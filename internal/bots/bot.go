// Package bots runs outside programs that steer Pac-Man or the ghosts.
//
// Spec.Start runs a shell command (process.go) and returns a Bot. Bot.Ask sends it the game's state as lines of JSON
// (protocol.go) and returns its Answer, which is a game.Controller, or a Fault if it is late, wrong or gone. Package
// arena plays many games between bots, with no terminal.
package bots

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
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
	// StepTime is how long the game waits for an answer. It is 0 in a game on screen, which doesn't wait.
	StepTime time.Duration
	// StartTime is how long the first answer may take. The default is 10 s.
	StartTime time.Duration
}

// Bot is a running bot. It plays game after game.
type Bot struct {
	spec     Spec
	process  *process
	sent     sentState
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

// Join records in cast that a bot plays this role.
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
	Level, Step int    // Both from 1.
	Did         string // What it did, in words that follow "the bot".
	// Fatal is true if the bot has been stopped. After a merely wrong answer it can be asked again.
	Fatal bool
	// Silent is true if the bot timed out.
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
	timeout := cmp.Or(b.spec.StepTime, longestWait)
	if !b.answered {
		timeout = max(timeout, cmp.Or(b.spec.StartTime, longestWait))
	}
	var line string
	err := b.process.send(b.sent.update(s, b.spec), timeout)
	if err == nil {
		line, err = b.process.receive(timeout)
	}
	if err != nil {
		b.process.stop(0)
		fault := FaultAt(s, b.Role(), err.Error())
		fault.Fatal = true
		fault.Silent = errors.Is(err, errNoAnswer) || errors.Is(err, errNotReading)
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
func (b *Bot) End(result game.Status, score int) {
	b.sent.number = 0
	_ = b.process.send(appendMessage(nil, endMessage{"end", result, score}), exitGrace) // If this fails, so will the next Ask.
}

// Close ends the bot and all that it has started. It may interrupt an Ask.
func (b *Bot) Close() { b.process.stop(exitGrace) }

const (
	notesKept = 8 << 10
	// notePause slows a bot that floods its standard error, so that the game keeps its core.
	notePause = 10 * time.Millisecond
)

// Notes is a writer that keeps the end of the bots' standard error, to be printed once the screen is closed.
type Notes struct {
	mutex sync.Mutex
	tail  []byte
}

func (n *Notes) Write(p []byte) (int, error) {
	time.Sleep(notePause)
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.tail = append(n.tail, p...)
	n.tail = n.tail[max(len(n.tail)-notesKept, 0):]
	return len(p), nil
}

// Lines returns what was kept.
func (n *Notes) Lines() []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return strings.FieldsFunc(string(n.tail), func(r rune) bool { return r == '\n' })
}
