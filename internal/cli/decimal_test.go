package cli

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestEveryNumberIsDecimal(t *testing.T) {
	numbers := 0
	for _, command := range Commands().Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if !strings.Contains(flag.Value.Type(), "int") {
				return
			}
			numbers++
			for typed, want := range map[string]string{"010": "10", "08": "8", "00": "0", "+7": "7"} {
				if err := flag.Value.Set(typed); err != nil || flag.Value.String() != want {
					t.Errorf("%s --%s %s is %v, %v", command.Name(), flag.Name, typed, flag.Value, err)
				}
			}
			for _, typed := range []string{"0x10", "1_0", "", "99999999999999999999"} {
				if flag.Value.Set(typed) == nil {
					t.Errorf("%s --%s takes %q", command.Name(), flag.Name, typed)
				}
			}
		})
	}
	if numbers < 4 {
		t.Errorf("only %d flags take numbers", numbers)
	}
}
