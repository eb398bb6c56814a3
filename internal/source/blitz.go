package source

// Timed reports whether the game is played by the rules of BLITZ.
func (s Source) Timed() bool { return s.Kind == "blitz" }
