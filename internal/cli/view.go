package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"pacmaze/internal/ui"
)

// viewFlag is the value of --view, or empty.
type viewFlag ui.View

func (v *viewFlag) String() string { return string(*v) }
func (*viewFlag) Type() string     { return "view" }

func (v *viewFlag) Set(name string) error {
	if !slices.Contains(ui.Views(), ui.View(name)) {
		return errors.New("the views are text, sprites, pixels and auto")
	}
	*v = viewFlag(name)
	return nil
}

func (v *viewFlag) addTo(root *cobra.Command) {
	root.PersistentFlags().Var(v, "view", "draw boards in this `VIEW` from now on: text, sprites, pixels or auto")
	var names []string
	for _, view := range ui.Views() {
		names = append(names, string(view))
	}
	// This fails only for a flag that doesn't exist.
	_ = root.RegisterFlagCompletionFunc("view", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

func (v *viewFlag) applyTo(app *ui.App) {
	if *v != "" {
		app.ChooseView(ui.View(*v))
	}
}
