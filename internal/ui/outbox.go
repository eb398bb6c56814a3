package ui

// outbox holds what is for the terminal beside the picture, until its driver takes it.
type outbox struct {
	ringing   bool
	copied    string
	farewells []string
}

// Bell rings the terminal's bell, if the player wants that.
func (a *App) Bell() { a.ringing = a.Options.Bell }

// TakeBell reports whether the bell is to ring, once.
func (o *outbox) TakeBell() (ringing bool) {
	ringing, o.ringing = o.ringing, false
	return ringing
}

// Copy asks the terminal to put a text on the clipboard. Not all do, and none says whether it did.
func (o *outbox) Copy(text string) { o.copied = text }

// TakeCopied returns the text that is to be copied, once.
func (o *outbox) TakeCopied() (text string) {
	text, o.copied = o.copied, ""
	return text
}

// Farewell keeps a message for after the terminal is restored.
func (o *outbox) Farewell(message string) { o.farewells = append(o.farewells, message) }

// Farewells returns those messages.
func (o *outbox) Farewells() []string { return o.farewells }
