package bots

import (
	"errors"
	"os"
	"time"
)

// spells is how many deadlines a wait is made of. One alone would pass while
// this program stands still under Ctrl-Z, and the bot would get the blame.
const spells = 10

// pipe is our end of a pipe to or from a bot, with a limit to our patience.
type pipe struct {
	file  *os.File
	spell time.Duration
	left  int
}

// allow gives some time to all the reading or writing that follows.
func (p *pipe) allow(patience time.Duration) {
	p.spell, p.left = patience/spells, spells
	p.renew()
}

func (p *pipe) renew() {
	p.left--
	_ = p.file.SetDeadline(time.Now().Add(p.spell)) // If it is closed, so says its next use.
}

// again reports whether an error only ended a spell, and then starts the next.
func (p *pipe) again(err error) bool {
	if p.left == 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
		return false
	}
	p.renew()
	return true
}

func (p *pipe) Read(data []byte) (int, error) {
	for {
		if n, err := p.file.Read(data); !p.again(err) {
			return n, err
		}
	}
}

func (p *pipe) write(data []byte) error {
	for {
		n, err := p.file.Write(data)
		if data = data[n:]; !p.again(err) {
			return err
		}
	}
}
