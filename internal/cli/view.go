package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"pacmaze/internal/ui"
)

// viewFlag adds --view.
func (s *program) viewFlag(root *cobra.Command) {
	var names []string
	for _, view := range ui.Views() {
		names = append(names, string(view))
	}
	root.PersistentFlags().Func("view", "draw boards in this `VIEW` from now on: text, sprites, pixels or auto", func(name string) error {
		if !slices.Contains(names, name) {
			return errors.New("the views are text, sprites, pixels and auto")
		}
		s.view = ui.View(name)
		return nil
	})
	// This fails only for a flag that doesn't exist.
	_ = root.RegisterFlagCompletionFunc("view", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}
