package term

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

const (
	esc        = 0x1b
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"

	// The rest of a paste or of a sequence is dropped beyond these lengths.
	longestPaste    = 64 << 10
	longestSequence = 4 << 10

	escPatience      = 50 * time.Millisecond
	sequencePatience = 500 * time.Millisecond
)

// decoder turns the terminal's bytes into events. It takes sequences whole,
// however they are split, and drops what it doesn't know.
type decoder struct {
	pending []byte
	pasting bool
	paste   []byte
	afterCR bool
	answers []answer // For the loop to take.
}

// feed returns the events that the new bytes complete.
func (d *decoder) feed(data []byte) []ui.Event {
	var events []ui.Event
	d.pending = append(d.pending, data...)
	for len(d.pending) > 0 {
		event, length := d.next()
		if length == 0 {
			break
		}
		if event == nil && isAnswer(d.pending[:length]) {
			d.answers = append(d.answers, answer(d.pending[:length]))
		}
		// CR LF is one Enter.
		if event != nil && (d.pending[0] != '\n' || !d.afterCR || d.pasting) {
			events = append(events, event)
		}
		d.afterCR = d.pending[0] == '\r'
		d.pending = d.pending[length:]
	}
	if len(d.pending) > longestSequence {
		d.pending = append(d.pending[:2], '0') // Enough to find its end, and then no key.
	}
	return events
}

// patience returns how long to wait for the rest of something unfinished, or 0 if nothing is.
func (d *decoder) patience() time.Duration {
	switch {
	case !d.pasting && len(d.pending) == 1 && d.pending[0] == esc:
		return escPatience
	case d.pasting || len(d.pending) > 0:
		return sequencePatience
	}
	return 0
}

// giveUp ends what is unfinished, when the rest hasn't come.
func (d *decoder) giveUp() []ui.Event {
	pending := d.pending
	d.pending = nil
	switch {
	case d.pasting && bytes.HasSuffix(d.paste, []byte{byte(ui.Ctrl('c'))}):
		return []ui.Event{d.endPaste(), ui.Ctrl('c')} // Typed at a paste that never ended.
	case d.pasting:
		return []ui.Event{d.endPaste()}
	case len(pending) == 1 && pending[0] == esc:
		return []ui.Event{ui.Esc}
	case string(pending) == "\x1bP":
		return []ui.Event{ui.Esc, ui.Key('P')}
	}
	return nil
}

// next decodes the start of pending. A length of 0 means that it is unfinished.
func (d *decoder) next() (ui.Event, int) {
	if d.pasting {
		return d.nextOfPaste()
	}
	if bytes.HasPrefix(d.pending, []byte(pasteStart)) {
		d.pasting = true
		return nil, len(pasteStart)
	}
	switch first := d.pending[0]; {
	case first == esc:
		return decodeSequence(d.pending)
	case first == '\n':
		return ui.Enter, 1
	case first == '\b':
		return ui.Backspace, 1
	case first < utf8.RuneSelf:
		return ui.Key(first), 1
	case !utf8.FullRune(d.pending):
		return nil, 0
	}
	r, length := utf8.DecodeRune(d.pending)
	if r == utf8.RuneError || !text.Safe(r) {
		return nil, length
	}
	return ui.Key(r), length
}

func (d *decoder) nextOfPaste() (ui.Event, int) {
	if bytes.HasPrefix(d.pending, []byte(pasteEnd)) {
		return d.endPaste(), len(pasteEnd)
	}
	if bytes.HasPrefix([]byte(pasteEnd), d.pending) {
		return nil, 0
	}
	if len(d.paste) < longestPaste {
		d.paste = append(d.paste, d.pending[0])
	}
	return nil, 1
}

func (d *decoder) endPaste() ui.Event {
	paste := ui.Paste(strings.ToValidUTF8(string(d.paste), ""))
	d.pasting, d.paste = false, nil
	return paste
}
