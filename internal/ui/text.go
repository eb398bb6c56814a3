package ui

import "strings"

// Width returns the columns that Canvas.Text takes for s.
func Width(s string) int {
	width := 0
	for _, r := range s {
		width += runeWidth(r)
	}
	return width
}

// Clip cuts s to a width, and marks the cut.
func Clip(s string, width int) string {
	if head, rest := split(s, width); rest == "" || width < 1 {
		return head
	}
	head, _ := split(s, width-1)
	return head + "…"
}

// Pad fills s out with spaces to a width. Package fmt counts characters, not columns.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(width-Width(s), 0)) }

// split cuts s after as many characters as fit in a width.
func split(s string, width int) (head, rest string) {
	for i, r := range s {
		if width -= runeWidth(r); width < 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// Wrap breaks s into lines of at most a width, between words where it can.
func Wrap(s string, width int) []string {
	var lines []string
	for s != "" {
		line, rest := split(s, max(width, 2))
		if space := strings.LastIndexByte(line, ' '); rest != "" && rest[0] != ' ' && space > 0 {
			line, rest = s[:space], s[space:]
		}
		lines = append(lines, line)
		s = strings.TrimLeft(rest, " ")
	}
	return lines
}

// Paragraph draws s wrapped into an area, cut to fit, and returns the row after it.
func (c *Canvas) Paragraph(area Rect, s string, style Style) int {
	y := area.Y
	for _, line := range fit(s, area) {
		c.Text(area.X, y, line, style)
		y++
	}
	return y
}

// CenteredParagraph is Paragraph with each line in the middle.
func (c *Canvas) CenteredParagraph(area Rect, s string, style Style) {
	for i, line := range fit(s, area) {
		c.Centered(area, area.Y+i, line, style)
	}
}

// fit wraps s into an area. If there are too many lines, the last one shown ends in an ellipsis.
func fit(s string, area Rect) []string {
	lines := Wrap(s, area.W)
	if last := area.H - 1; len(lines) > area.H && last >= 0 {
		lines[last] = Clip(lines[last]+" "+lines[last+1], area.W)
	}
	return lines[:max(min(len(lines), area.H), 0)]
}
