package profile

import (
	"os"
	"syscall"
	"testing"

	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

func TestNoChoiceUndoesAnother(t *testing.T) {
	data := home.Home(t.TempDir())
	one, other := open(t, data), open(t, data)
	one.ChangeOptions(func(o *ui.Options) { o.Theme, o.Keys = ui.Monochrome, ui.Bindings{"undo": {'z'}} })
	one.ChangeOptions(func(o *ui.Options) { o.Keys = nil })
	one.Settle()
	other.ChangeOptions(func(o *ui.Options) { o.Bell = true })
	other.Settle()

	holder, err := os.Open(data.Database())
	if err != nil || syscall.Flock(int(holder.Fd()), syscall.LOCK_EX) != nil {
		t.Fatal(err)
	}
	early := uitest.New(t)
	Open(early.App, data)
	early.ChangeOptions(func(o *ui.Options) { o.View = ui.TextView })
	holder.Close()
	early.Settle()
	for _, got := range []ui.Options{early.Options, open(t, data).Options} {
		if got.Theme != ui.Monochrome || !got.Bell || got.View != ui.TextView || len(got.Keys) > 0 {
			t.Errorf("got %+v", got)
		}
	}
}
