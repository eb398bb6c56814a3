package term

import (
	"strings"
	"testing"

	"pacmaze/internal/ui"
)

func TestLimitsFollowTheEnvironment(t *testing.T) {
	for env, want := range map[string]ui.Limits{
		"":                                      {},
		"LANG=C LC_ALL=de_DE.utf8 NO_COLOR=1":   {NoColor: true},
		"LC_ALL=C":                              {ASCII: true},
		"LANG=":                                 {ASCII: true},
		"LANG=en_IN":                            {},
		"LANG=sr_RS@latin":                      {},
		"LC_CTYPE=UTF-8":                        {},
		"LANG=en_US":                            {ASCII: true},
		"LANG=de_DE@euro":                       {ASCII: true},
		"LANG=ru_RU.KOI8-R":                     {ASCII: true},
		"TERM=xterm-kitty":                      {},
		"TERM=screen.xterm-256color":            {FixedPalette: true},
		"TERM=vte":                              {},
		"TERM=xterm XTERM_VERSION=XTerm(379)":   {},
		"TERM=xterm-16color":                    {Colors: ui.Colors16},
		"TERM=xterm":                            {Colors: ui.Colors8},
		"TERM=linux":                            {Colors: ui.Colors8},
		"TERM=screen.xterm COLORTERM=truecolor": {Colors: ui.Colors8, FixedPalette: true},
		"TERM=vt100 XTERM_VERSION=XTerm(379)":   {NoColor: true},
		"TERM=foot-mono":                        {NoColor: true},
	} {
		for _, pair := range strings.Fields("LANG=en_GB.UTF-8 LC_CTYPE= LC_ALL= NO_COLOR= TERM=foot COLORTERM= XTERM_VERSION= TMUX= STY= ZELLIJ= " + env) {
			name, value, _ := strings.Cut(pair, "=")
			t.Setenv(name, value)
		}
		if got := Limits(); got != want {
			t.Errorf("%s: got %+v", env, got)
		}
	}
}
