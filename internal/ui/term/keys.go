package term

import (
	"strings"

	"pacmaze/internal/ui"
)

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
