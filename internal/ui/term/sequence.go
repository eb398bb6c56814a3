package term

import (
	"strconv"
	"strings"

	"pacmaze/internal/ui"
)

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

func decodeMouse(params string, released bool) ui.Event {
	var numbers []int
	for param := range strings.SplitSeq(params, ";") {
		n, err := strconv.ParseUint(param, 10, 16)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	if len(numbers) != 3 {
		return nil
	}
	return mouseEvent(numbers[0], numbers[1], numbers[2], released)
}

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
