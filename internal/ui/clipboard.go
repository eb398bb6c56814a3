package ui

// clipboard holds a text until the next frame takes it to the terminal.
type clipboard struct{ copied string }

// Copy asks the terminal to put a text on the clipboard. Not all do, and none says whether it did.
func (c *clipboard) Copy(text string) { c.copied = text }

// TakeCopied returns the text that is to be copied, once.
func (c *clipboard) TakeCopied() string {
	text := c.copied
	c.copied = ""
	return text
}
