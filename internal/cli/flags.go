package cli

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/ui"
)

// decimal is a flag for a whole number. By itself pflag reads 010 as octal, and refuses 08.
type decimal struct{ pflag.Value }

var wholeNumber = regexp.MustCompile(`^(?:\+|(-))?0*([0-9]+)$`)

func (d decimal) Set(typed string) error {
	parts := wholeNumber.FindStringSubmatch(typed)
	if parts == nil {
		return errors.New("it must be a whole number, in decimal")
	}
	if d.Value.Set(parts[1]+parts[2]) != nil {
		return errors.New("it is out of range")
	}
	return nil
}

// useDecimal makes every integer flag of a command, and of those under it, decimal.
func useDecimal(command *cobra.Command) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if kind := strings.TrimRight(flag.Value.Type(), "0123456789"); kind == "int" || kind == "uint" {
			flag.Value = decimal{flag.Value}
		}
	})
	for _, sub := range command.Commands() {
		useDecimal(sub)
	}
}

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

func jsonFlag(command *cobra.Command) *bool { return command.Flags().Bool("json", false, "print JSON") }

// seedFlag adds --seed, and returns its value: a random one unless it was given.
func seedFlag(command *cobra.Command) func() (seed uint64, given bool) {
	seed := command.Flags().Uint64("seed", 0, "seed `N` for all that is left to chance (default: random, and reported)")
	return func() (uint64, bool) {
		if command.Flags().Changed("seed") {
			return *seed, true
		}
		return variant.NewSeed(), false
	}
}
