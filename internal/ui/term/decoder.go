package term

import (
	"bytes"
	"fmt"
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

// decodeSequence decodes data that starts with Esc. A length of 0 means that
// it is unfinished, and one of 1 that the Esc starts no sequence.
func decodeSequence(data []byte) (ui.Event, int) {
	if len(data) == 1 {
		return nil, 0
	}
	if data[1] == '[' || data[1] == 'O' {
		return decodeControl(data)
	}
	// Esc with ], P or _ could also be two keys. They start a string only if the next byte
	// fits a terminal's answer.
	if starts, ok := stringStarts[data[1]]; ok && (len(data) == 2 || strings.IndexByte(starts, data[2]) >= 0) {
		return nil, stringLength(data)
	}
	return ui.Esc, 1
}

// stringStarts gives, for the byte that opens an OSC, a DCS or an APC, the bytes that can follow it in an answer.
var stringStarts = map[byte]string{']': "0123456789", 'P': "0123456789>!", '_': "G"}

// stringLength returns the length of an OSC, a DCS or an APC, or 0 if it is unfinished.
// Any control code ends the string, so that it can't swallow Ctrl-C.
func stringLength(data []byte) int {
	for i := 2; i < len(data); i++ {
		switch {
		case data[i] == '\a':
			return i + 1
		case data[i] == esc && i+1 == len(data):
			return 0
		case data[i] == esc && data[i+1] == '\\':
			return i + 2
		case data[i] < ' ':
			return i
		}
	}
	return 0
}

// decodeControl decodes both of the encodings that arrows come in, CSI and SS3.
func decodeControl(data []byte) (ui.Event, int) {
	end := 2
	for end < len(data) && data[end] >= ' ' && data[end] < '@' {
		if data[end] == '$' && data[2] != '?' { // The end of an rxvt key, though not by the standard.
			break
		}
		end++
	}
	if end == len(data) {
		return nil, 0
	}
	params, final := string(data[2:end]), data[end]
	keypad, isKeypad := keypadKey(final)
	switch {
	case final < ' ' || final > '~':
		return nil, end
	case data[1] == 'O' && isKeypad:
		return keypad, end + 1
	case params == "" && final == 'M':
		return decodeOldMouse(data)
	case params == "" && final == '[': // The Linux console's function keys have one more byte.
		return nil, withTail(data, 1)
	case strings.HasPrefix(params, "<") && (final == 'M' || final == 'm'):
		return decodeMouse(params[1:], final == 'm'), end + 1
	}
	return decodeKey(params, final), end + 1
}

// withTail returns the length of a three-byte sequence that has tail more bytes, or 0
// if it is unfinished. A control code cuts it short.
func withTail(data []byte, tail int) int {
	for i := 3; i < 3+tail; i++ {
		if i == len(data) {
			return 0
		}
		if data[i] < ' ' {
			return i
		}
	}
	return 3 + tail
}

// decodeMouse decodes the three numbers of a mouse report in the SGR encoding.
func decodeMouse(params string, released bool) ui.Event {
	var code, column, row uint16
	if _, err := fmt.Sscanf(params, "%d;%d;%d\n", &code, &column, &row); err != nil {
		return nil
	}
	return mouseEvent(int(code), int(column), int(row), released)
}

// decodeOldMouse decodes the X10 encoding, which terminals without the SGR one send: three bytes after CSI M.
func decodeOldMouse(data []byte) (ui.Event, int) {
	if length := withTail(data, 3); length < 6 {
		return nil, length
	}
	code := int(data[3] - ' ')
	return mouseEvent(code, int(data[4]-' '), int(data[5]-' '), code&3 == 3), 6
}

func mouseEvent(code, column, row int, released bool) ui.Event {
	const button, middle, right, none, motion, wheel, extra = 3, 1, 2, 3, 32, 64, 128
	mouse := ui.Mouse{X: column - 1, Y: row - 1, Secondary: code&button == right}
	switch {
	case code&wheel != 0 && code&button <= 1 && !released:
		mouse.Action = ui.WheelUp + ui.MouseAction(code&button)
	case code&(wheel|extra) != 0 || code&button == middle:
		return nil
	case released:
		mouse.Action = ui.Release
	case code&button == none:
		return nil
	case code&motion != 0:
		mouse.Action = ui.Drag
	}
	return mouse
}

var keysByFinal = map[byte]ui.Key{
	'A': ui.Up, 'B': ui.Down, 'C': ui.Right, 'D': ui.Left, 'H': ui.Home, 'F': ui.End, 'Z': ui.ShiftTab,
	'a': ui.ShiftUp, 'b': ui.ShiftDown, 'c': ui.ShiftRight, 'd': ui.ShiftLeft, // rxvt
}

var keysByNumber = map[string]ui.Key{
	"1": ui.Home, "7": ui.Home, "4": ui.End, "8": ui.End, "3": ui.Delete, "5": ui.PageUp, "6": ui.PageDown,
}

// keypadKey decodes the end of an SS3 sequence. The game asks for plain digits, but not every terminal obeys.
func keypadKey(final byte) (ui.Key, bool) {
	switch {
	case final == 'X':
		return '=', true
	case final == 'M', final >= 'j' && final <= 'y': // Enter, and * to 9.
		return ui.Key(final - 0x40), true
	}
	return 0, false
}

func decodeKey(params string, final byte) ui.Event {
	number, modifier, _ := strings.Cut(params, ";")
	key, known := keysByFinal[final]
	if strings.IndexByte("~$^@", final) >= 0 { // rxvt's ends stand for Shift, Ctrl and both.
		key, known = keysByNumber[number]
	} else if params != "" && (number != "1" || final >= 'a') {
		known = false // An answer of the terminal's that ends like a key.
	}
	if !known {
		return nil
	}
	if modifier == "2" && key <= ui.Up && key >= ui.Right {
		key += ui.ShiftUp - ui.Up
	}
	return key
}
