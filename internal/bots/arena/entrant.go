package arena

import (
	"sync/atomic"

	"pacmaze/internal/bots"
	"pacmaze/internal/game"
)

// mostSilences is how often a bot that has never answered is waited for.
const mostSilences = 2

// entrant is what the workers together know of a bot. It keeps a broken one
// from saying the same in every game, and from taking 10 s over each.
type entrant struct {
	bots.Spec
	answered, faulted atomic.Bool
	silences          atomic.Int64
}

func (e *entrant) isHopeless() bool { return !e.answered.Load() && e.silences.Load() >= mostSilences }

func (e *entrant) start() (*bots.Bot, error) {
	spec := e.Spec
	spec.Stderr = e
	return spec.Start()
}

// Write passes the bot's standard error on, up to its first fault.
func (e *entrant) Write(notes []byte) (int, error) {
	if e.Stderr != nil && !e.faulted.Load() {
		_, _ = e.Stderr.Write(notes) // Our trouble is not the bot's.
	}
	return len(notes), nil
}

// ask asks one of the bot's processes, and closes it after a fault. There is none if the bot is hopeless.
func (e *entrant) ask(b *bots.Bot, s *game.State) (bots.Answer, *bots.Fault) {
	if b == nil {
		return bots.Answer{}, bots.FaultAt(s, e.Role, "was not started again, since it has never answered")
	}
	answer, fault := b.Ask(s)
	if fault == nil {
		e.answered.Store(true)
		return answer, nil
	}
	b.Close() // Which waits for its last words.
	if e.faulted.Store(true); fault.Silent {
		e.silences.Add(1)
	}
	return answer, fault
}
