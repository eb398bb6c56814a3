package ui

import (
	"slices"
	"strings"

	"pacmaze/internal/text"
)

// Prompt is a line of text being typed.
type Prompt struct {
	MaxLength int // The most characters that can be typed.
	// Complete, if set, returns the completions of what has been typed. Tab cycles through them.
	Complete func(typed string) []string

	runes    []rune
	cursor   int
	selected bool // Typing replaces the text.
	offers   []string
	offered  int
}

// Text returns what has been typed.
func (p *Prompt) Text() string { return string(p.runes) }

// SetText replaces the text, and puts the cursor after it.
func (p *Prompt) SetText(s string) {
	*p = Prompt{MaxLength: p.MaxLength, Complete: p.Complete, offered: p.offered}
	p.insert(s)
}

// Suggest sets a default text and selects it, so that typing replaces it and an arrow key starts to edit it.
func (p *Prompt) Suggest(s string) {
	p.SetText(s)
	p.selected = true
}

// Handle edits the line. Enter and Esc are for the caller.
func (p *Prompt) Handle(event Event) {
	key, isKey := event.(Key)
	paste, isPaste := event.(Paste)
	if !isKey && !isPaste {
		return
	}
	if p.selected && (isPaste || key >= Space || key == Delete) {
		p.SetText("")
	}
	offers := p.offers
	p.selected, p.offers = false, nil
	switch key {
	case Tab:
		p.offer(offers, 1)
	case ShiftTab:
		p.offer(offers, -1)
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
		if isPaste { // Pasted lines are joined with spaces, so a line break does no harm.
			lines := strings.FieldsFunc(string(paste), func(r rune) bool { return r == '\n' || r == '\r' })
			p.insert(strings.Join(lines, " "))
		} else if key >= Space {
			p.insert(string(key))
		}
	}
}

func (p *Prompt) offer(offers []string, step int) {
	p.offered += step
	if len(offers) < 2 && p.Complete != nil { // After a single completion, Tab completes again from there.
		offers, p.offered = p.Complete(p.Text()), min(step, 0)
	}
	if len(offers) > 0 {
		p.offered = (p.offered + len(offers)) % len(offers)
		p.SetText(offers[p.offered])
		p.offers = offers
	}
}

func (p *Prompt) insert(s string) {
	for _, r := range s {
		if Key(r) == GreekQuestionMark {
			r = ';'
		}
		if text.Safe(r) && len(p.runes) < p.MaxLength {
			p.runes = slices.Insert(p.runes, p.cursor, r)
			p.cursor++
		}
	}
}

func (p *Prompt) remove(from, to int) {
	p.runes = slices.Delete(p.runes, from, to)
	p.cursor = from
}

// Draw shows the line in the first row of an area, scrolled to its cursor.
func (p *Prompt) Draw(c *Canvas, area Rect, style Style) {
	first, before := p.cursor, 0
	for first > 0 && before+runeWidth(p.runes[first-1]) < area.W {
		first--
		before += runeWidth(p.runes[first])
	}
	shown, _ := split(string(p.runes[first:]), area.W)
	if p.selected {
		style = Block(Cyan)
	}
	c.Text(area.X, area.Y, shown, style)
	c.Restyle(Rect{area.X + before, area.Y, 1, 1}, Block(White))
	c.SetCursor(area.X+before, area.Y)
}

// DrawOffers shows the last word of each completion on a row, if there are several, and reports whether there are.
func (p *Prompt) DrawOffers(c *Canvas, row Rect) bool {
	const before = 2 // Offers shown left of the chosen one.
	if len(p.offers) < 2 {
		return false
	}
	x, end := row.X, row.X+row.W
	for i := max(p.offered-before, 0); i < len(p.offers) && x < end; i++ {
		offer, style := p.offers[i], Ink(Grey)
		if i == p.offered {
			style = Block(Yellow)
		}
		lastWord := offer[strings.LastIndexAny(strings.TrimRight(offer, " /"), " /")+1:]
		x = c.Text(x, row.Y, Clip(strings.TrimSpace(lastWord), min(row.W/(before+2), end-x)), style) + 2
	}
	return true
}
