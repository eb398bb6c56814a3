package menu

import "pacmaze/internal/ui"

// waiting stands over a screen for the moment that a file takes to load. It keeps
// what is typed meanwhile for the screen that comes next.
type waiting struct {
	app    *ui.App
	under  ui.Screen
	typed  []ui.Event
	closed bool
}

func wait(app *ui.App, under ui.Screen) *waiting {
	w := &waiting{app: app, under: under}
	app.Push(w)
	return w
}

func (w *waiting) Draw(c *ui.Canvas) { w.under.Draw(c) }
func (w *waiting) Close()            { w.closed = true }

func (w *waiting) Handle(event ui.Event) {
	if _, isKey := event.(ui.Key); isKey {
		w.typed = append(w.typed, event)
	}
}

// end goes on with next, unless the program has been quit meanwhile.
func (w *waiting) end(next func()) {
	if w.closed {
		return
	}
	w.app.Pop()
	next()
	for _, event := range w.typed {
		w.app.Handle(event)
	}
}
