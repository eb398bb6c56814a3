//go:build !darwin

package sound

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAServerWithANameIsOnlyForThatMachine(t *testing.T) {
	for list, want := range map[string]string{
		"unix:/a":                             "unix:/a",
		"{0123abcd}unix:/a":                   "unix:/a",
		"{other}unix:/a {host}unix:/b  /c {d": "unix:/b /c",
		"{other}unix:/a":                      "",
	} {
		if got := serversFor([]string{"0123abcd", "host"}, list); got != want {
			t.Errorf("%s: got %q, want %q", list, got, want)
		}
	}
}

func TestAListWithNoServerToReachIsAnError(t *testing.T) {
	none, here := "unix:"+filepath.Join(t.TempDir(), "none"), "{"+localNames()[0]+"}"
	for _, list := range []string{"", " ", "{other}" + none, "{unclosed", here, here + none, here + "{other}" + none} {
		t.Setenv("PULSE_SERVER", list)
		if err := Output(t.Context(), &Mixer{}); err == nil || !strings.Contains(err.Error(), "no PulseAudio") {
			t.Errorf("%q: %v", list, err)
		}
	}
}
