package cli

import (
	"errors"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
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
