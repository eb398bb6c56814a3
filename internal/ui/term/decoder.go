package term

import (
	"bytes"
	"strings"
	"time"
	"unicode"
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

	escTimeout      = 200 * time.Millisecond
	sequenceTimeout = 500 * time.Millisecond
)

// decoder turns the terminal's bytes into events. It takes sequences whole,
// however they are split, and drops what it doesn't know.
type decoder struct {
	pending []byte
	pasting bool
	paste   []byte
	afterCR bool
	loneEsc bool     // The Esc that pending starts with came at the end of a read.
	greek   bool     // The last letter typed was Greek.
	colon   bool     // The last key was a colon.
	answers []answer // Collected here until the loop takes them.
}

// feed returns the events that the bytes of one read complete.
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
			events = append(events, d.inLayout(event))
		}
		d.afterCR = d.pending[0] == '\r'
		d.pending, d.loneEsc = d.pending[length:], false
	}
	d.loneEsc = d.loneEsc || len(d.pending) == 1
	if len(d.pending) > longestSequence {
		// Keep just enough to find the sequence's end, and make sure that it decodes to no key.
		d.pending = append(d.pending[:2], '0')
	}
	return events
}

// timeout returns how long to wait for the rest of an unfinished sequence or paste, or 0 if there is none.
func (d *decoder) timeout() time.Duration {
	switch {
	case !d.pasting && len(d.pending) > 0 && len(bytes.TrimLeft(d.pending, "\x1b")) == 0:
		return escTimeout
	case d.pasting || len(d.pending) > 0:
		return sequenceTimeout
	}
	return 0
}

// giveUp ends an unfinished sequence or paste whose rest hasn't come, and returns the events that it amounts to.
func (d *decoder) giveUp() []ui.Event {
	pending, loneEsc := d.pending, d.loneEsc
	d.pending, d.loneEsc = nil, false
	switch {
	case d.pasting && bytes.HasSuffix(d.paste, []byte{byte(ui.Ctrl('c'))}):
		return []ui.Event{d.endPaste(), ui.Ctrl('c')} // The player pressed Ctrl-C during a paste that never ended.
	case d.pasting:
		return []ui.Event{d.endPaste()}
	case len(pending) == 1 && pending[0] == esc:
		return []ui.Event{ui.Esc}
	case len(pending) == 2 && pending[0] == esc && pending[1] == esc:
		return []ui.Event{ui.Esc, ui.Esc}
	case len(pending) == 2 && pending[0] == esc && loneEsc && stringStarts[pending[1]] != "":
		return []ui.Event{ui.Esc, ui.Key(pending[1])}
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
		return d.nextAfterEsc()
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

// nextAfterEsc decodes input that starts with Esc. Esc and a key in the same read mean Alt with
// that key, which the game doesn't use, so both are dropped. In separate reads they are two keys.
func (d *decoder) nextAfterEsc() (ui.Event, int) {
	event, length := decodeSequence(d.pending)
	if length != 1 || d.loneEsc {
		return event, length
	}
	switch rest := d.pending[1:]; {
	case rest[0] == esc: // Some terminals send Alt with an arrow as Esc and the arrow. It counts as the arrow.
		event, length = decodeSequence(rest)
		if length == 0 {
			return nil, 0
		} else if key, isKey := event.(ui.Key); isKey && key < 0 {
			return key, 1 + length
		}
	case !utf8.FullRune(rest):
		return nil, 0
	case ui.Key(rest[0]) != ui.Ctrl('c'):
		_, length = utf8.DecodeRune(rest)
		return nil, 1 + length
	}
	return ui.Esc, 1
}

// inLayout turns a semicolon into GreekQuestionMark if it follows a Greek letter or a
// colon. The Greek layout has the semicolon where others have q.
func (d *decoder) inLayout(event ui.Event) ui.Event {
	key, isKey := event.(ui.Key)
	if !isKey {
		return event
	}
	if key == ';' && (d.greek || d.colon) {
		key = ui.GreekQuestionMark
	} else if unicode.IsLetter(rune(key)) {
		d.greek = unicode.Is(unicode.Greek, rune(key))
	}
	d.colon = key.Latin() == ':'
	return key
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

// answer is a whole sequence with which the terminal replies to a query, such
// as "\x1b[?62;4c" or "\x1b_Gi=1;OK\x1b\\". Screens never see one.
type answer string

// isAnswer reports whether a sequence that is no key may be an answer.
func isAnswer(sequence []byte) bool {
	return len(sequence) > 2 && sequence[0] == esc && strings.IndexByte("[]_P", sequence[1]) >= 0
}
