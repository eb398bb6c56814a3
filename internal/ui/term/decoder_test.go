package term

import (
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/ui"
)

func decode(chunks ...string) []ui.Event {
	var d decoder
	var events []ui.Event
	for _, chunk := range chunks {
		events = append(events, d.feed([]byte(chunk))...)
	}
	return append(events, d.giveUp()...)
}

var decodings = map[string][]ui.Event{
	"aÄ日\r\n\n\t\x7f\b":                               {ui.Key('a'), ui.Key('Ä'), ui.Key('日'), ui.Enter, ui.Enter, ui.Tab, ui.Backspace, ui.Backspace},
	"\x1b[A\x1bOB\x1b[1;5C\x1b[1;2D\x1b[Z":            {ui.Up, ui.Down, ui.Right, ui.ShiftLeft, ui.ShiftTab},
	"\x1b[3~\x1b[H\x1b[6~":                            {ui.Delete, ui.Home, ui.PageDown},
	"\x1bOx\x1bOq\x1bOk\x1bOM\x1bOE":                  {ui.Key('8'), ui.Key('1'), ui.Key('+'), ui.Enter},
	"\x1b[3$a\x1b[7$b\x1b[8^\x1b[23$c\x1b[?2026;2$y":  {ui.Delete, ui.Key('a'), ui.Home, ui.Key('b'), ui.End, ui.Key('c')},
	"\x1b[O\x1b[I":                                    nil,
	";:;ς;a;":                                         {ui.Key(';'), ui.Key(':'), ui.GreekQuestionMark, ui.Key('ς'), ui.GreekQuestionMark, ui.Key('a'), ui.Key(';')},
	"\x1b":                                            {ui.Esc},
	"\x1b\x1b\x1b[0n\x1b\x03":                         {ui.Esc, ui.Esc, ui.Esc, ui.Ctrl('c')},
	"\xff\xc3q\xe6\x97\x03\u009b":                     {ui.Key('q'), ui.Ctrl('c')},
	"\x1b[I\x1b[15~\x1bOP\x1b[[A\x1b[?1;2c\x1b[5;7Rx": {ui.Key('x')},
	"\x1b]11;rgb:0/0/0\a\x1bP1$r\x1b\\x":              {ui.Key('x')},
	"\x1b[12\x03\x1b]0;\x03":                          {ui.Ctrl('c'), ui.Ctrl('c')},
	"\x1b[200~:q\r\x1b[A\x1b[201~x":                   {ui.Paste(":q\r\x1b[A"), ui.Key('x')},
	"\x1b[200~cut\x03":                                {ui.Paste("cut\x03"), ui.Ctrl('c')},
	"\x1b[<0;3;4M\x1b[<34;5;4M\x1b[<0;5;4m\x1b[<65;1;1M\x1b[M !\"": {
		ui.Mouse{Action: ui.Press, X: 2, Y: 3}, ui.Mouse{Action: ui.Drag, X: 4, Y: 3, Secondary: true},
		ui.Mouse{Action: ui.Release, X: 4, Y: 3}, ui.Mouse{Action: ui.WheelDown}, ui.Mouse{Action: ui.Press, Y: 1},
	},
}

func TestInputDecodesHoweverItIsSplit(t *testing.T) {
	for input, want := range decodings {
		for cut := range len(input) {
			if got := decode(input[:cut], input[cut:]); !slices.Equal(got, want) {
				t.Errorf("%q cut at %d: got %v, want %v", input, cut, got, want)
			}
		}
	}
}

func TestEscAndAKeyInOneReadAreAlt(t *testing.T) {
	for _, c := range []struct {
		reads []string
		want  []ui.Event
	}{
		{[]string{"\x1bbx"}, []ui.Event{ui.Key('x')}},
		{[]string{"\x1bж\x1b\r\x1b\x7f\x1bP"}, nil},
		{[]string{"\x1b]", "x", "\x1b_", "y"}, []ui.Event{ui.Key('x'), ui.Key('y')}},
		{[]string{"\x1b\x1b[D"}, []ui.Event{ui.Left}},
		{[]string{"\x1b", "b"}, []ui.Event{ui.Esc, ui.Key('b')}},
		{[]string{"\x1b", "\x1b[D"}, []ui.Event{ui.Esc, ui.Left}},
		{[]string{"\x1b", "P", "s", "\x1b", "P"}, []ui.Event{ui.Esc, ui.Key('P'), ui.Key('s'), ui.Esc, ui.Key('P')}},
		{[]string{"\x1b", "[", "A"}, []ui.Event{ui.Up}},
	} {
		if got := decode(c.reads...); !slices.Equal(got, c.want) {
			t.Errorf("%q: got %v, want %v", c.reads, got, c.want)
		}
	}
}

func TestALongPasteWithLineBreaksIsOneEvent(t *testing.T) {
	paste := strings.Repeat("> "+strings.Repeat("aZ9-_", 14)+"\r> é\r\n\n", 150)
	for _, size := range []int{1, 1000, 4095} {
		var reads []string
		for read := range slices.Chunk([]byte(pasteStart+paste+pasteEnd), size) {
			reads = append(reads, string(read))
		}
		if got := decode(reads...); !slices.Equal(got, []ui.Event{ui.Paste(paste)}) {
			t.Errorf("in reads of %d bytes it is %d events", size, len(got))
		}
	}
}

func TestHugeInputIsBounded(t *testing.T) {
	flood := strings.Repeat("1", 4*longestPaste)
	if got := decode(pasteStart, flood, pasteEnd+"\x1b[", flood, "~x"); !slices.Equal(got, []ui.Event{ui.Paste(flood[:longestPaste]), ui.Key('x')}) {
		t.Errorf("got %d events", len(got))
	}
}

func FuzzDecoder(f *testing.F) {
	for input := range decodings {
		f.Add(input, uint(3))
	}
	f.Fuzz(func(t *testing.T, input string, cut uint) {
		input = input[:min(len(input), longestSequence-1)] + "\x03"
		cut %= uint(len(input))
		whole := decode(input)
		if split := decode(input[:cut], input[cut:]); !slices.Equal(whole, split) && !strings.HasSuffix(input[:cut], "\x1b") {
			t.Fatalf("whole: %v; split: %v", whole, split)
		}
		if len(whole) == 0 || whole[len(whole)-1] != ui.Ctrl('c') {
			t.Fatalf("Ctrl-C was swallowed: %v", whole)
		}
	})
}
