package ui

// waiting stands over a screen, and keeps what is typed for the screen that comes next.
type waiting struct {
	under  Screen
	typed  []Event
	closed bool
}

// Await holds the top screen still for the moment that a file takes to load. Resume ends
// that, and goes on with next and the keys typed meanwhile, unless the program has been quit.
func (a *App) Await() (resume func(next func())) {
	w := &waiting{under: a.top()}
	a.Push(w)
	return func(next func()) {
		if w.closed {
			return
		}
		a.Pop()
		next()
		for _, event := range w.typed {
			a.Handle(event)
		}
	}
}

func (w *waiting) Draw(c *Canvas) { w.under.Draw(c) }
func (w *waiting) Close()         { w.closed = true }

func (w *waiting) Handle(event Event) {
	if _, isKey := event.(Key); isKey {
		w.typed = append(w.typed, event)
	}
}
