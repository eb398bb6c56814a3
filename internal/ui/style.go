package ui

// Color is an index into the 256-colour palette. Screens draw in the classic
// theme's colours, and the theme in use translates them.
type Color uint8

// The classic theme. Plain is the usual colour of text or of the background.
const (
	Plain  Color = 0
	Black  Color = 16
	White  Color = 231
	Silver Color = 252
	Grey   Color = 245
	Slate  Color = 239
	Ground Color = 236 // A puzzle's floor.
	Yellow Color = 226
	Gold   Color = 178
	Orange Color = 208
	Brown  Color = 130
	Red    Color = 196
	Pink   Color = 213
	Purple Color = 135
	Blue   Color = 33
	Navy   Color = 19
	Cyan   Color = 51
	Green  Color = 46
	Forest Color = 28
	Peach  Color = 223
)

// Style is how a character looks.
type Style struct {
	FG, BG Color
	Bold   bool
	// Reverse is set only by the theme, where it has no colours for a block.
	Reverse bool
}

// Ink returns text in a colour.
func Ink(c Color) Style { return Style{FG: c} }

// Strong returns bold text in a colour.
func Strong(c Color) Style { return Style{FG: c, Bold: true} }

// Block returns black text on a colour. Without colours it is reverse video.
func Block(c Color) Style { return Style{FG: Black, BG: c, Bold: true} }

// Theme names a set of colours.
type Theme string

// The themes.
const (
	Classic    Theme = "classic"
	ColorBlind Theme = "colour-blind safe"
	Monochrome Theme = "monochrome"
)

// colorBlind follows Okabe and Ito's palette. Above all, danger (vermilion) and
// safety (sky blue) must not differ by red and green alone.
var colorBlind = [256]Color{
	Red: 166, Green: 117, Forest: 25, Cyan: 36, Pink: 175, Orange: 214, Blue: 32, Purple: 104, Yellow: 227, Gold: 143,
}

func (t Theme) apply(s Style) Style {
	if t == Monochrome {
		dark := s.BG == Plain || s.BG == Black || s.BG == Ground
		return Style{Bold: s.Bold && dark, Reverse: !dark}
	}
	// The background is always painted, so that a light terminal changes nothing.
	if s.FG == Plain {
		s.FG = Silver
	}
	if s.BG == Plain {
		s.BG = Black
	}
	if t == ColorBlind && colorBlind[s.FG] != Plain {
		s.FG = colorBlind[s.FG]
	}
	if t == ColorBlind && colorBlind[s.BG] != Plain {
		s.BG = colorBlind[s.BG]
	}
	return s
}

// asciiFor stands in for the characters that screens draw with, where there is no Unicode.
var asciiFor = map[rune]rune{
	'─': '-', '│': '|', '┌': '+', '┐': '+', '└': '+', '┘': '+', '├': '+', '┤': '+', '┬': '+', '┴': '+', '┼': '+',
	'╭': '+', '╮': '+', '╰': '+', '╯': '+', '━': '=', '█': '#', '░': ':', '▒': '#', '■': '=',
	'·': '.', '•': '*', '●': 'o', '◆': '*', '×': 'x', '…': '~', '←': '<', '→': '>', '↑': '^', '↓': 'v',
	'◀': '<', '▶': '>', '▲': '^', '▼': 'v',
}

func toASCII(r rune) rune {
	if r < 0x80 {
		return r
	}
	if standIn, ok := asciiFor[r]; ok {
		return standIn
	}
	return '?'
}
