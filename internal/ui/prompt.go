package ui

import (
	"slices"

	"pacmaze/internal/text"
)

// Prompt is a line of text being typed.
type Prompt struct {
	Most int // Characters.

	runes  []rune
	cursor int
}

// Text returns what has been typed.
func (p *Prompt) Text() string { return string(p.runes) }

// SetText replaces the text, and puts the cursor after it.
func (p *Prompt) SetText(s string) {
	p.runes, p.cursor = nil, 0
	p.insert(s)
}

// Handle edits the line. Enter, Esc and Tab are for the caller.
func (p *Prompt) Handle(event Event) {
	switch event {
	case Left:
		p.cursor = max(p.cursor-1, 0)
	case Right:
		p.cursor = min(p.cursor+1, len(p.runes))
	case Home, Ctrl('a'):
		p.cursor = 0
	case End, Ctrl('e'):
		p.cursor = len(p.runes)
	case Backspace:
		p.remove(max(p.cursor-1, 0), p.cursor)
	case Delete:
		p.remove(p.cursor, min(p.cursor+1, len(p.runes)))
	case Ctrl('u'):
		p.remove(0, p.cursor)
	default:
		if key, ok := event.(Key); ok && key >= Space {
			p.insert(string(key))
		} else if paste, ok := event.(Paste); ok {
			p.insert(string(paste))
		}
	}
}

func (p *Prompt) insert(s string) {
	for _, r := range s {
		if Key(r) == GreekQuestionMark {
			r = ';'
		}
		if text.Safe(r) && len(p.runes) < p.Most {
			p.runes = slices.Insert(p.runes, p.cursor, r)
			p.cursor++
		}
	}
}

func (p *Prompt) remove(from, to int) {
	p.runes, p.cursor = slices.Delete(p.runes, from, to), from
}

// Draw shows the line in the first row of an area, scrolled to its cursor.
func (p *Prompt) Draw(c *Canvas, area Rect, style Style) {
	first, before := p.cursor, 0
	for first > 0 && before+runeWidth(p.runes[first-1]) < area.W {
		first--
		before += runeWidth(p.runes[first])
	}
	shown, _ := split(string(p.runes[first:]), area.W)
	c.Text(area.X, area.Y, shown, style)
	c.Restyle(Rect{area.X + before, area.Y, 1, 1}, Block(White))
}
