package home_test

import (
	"os"
	"testing"

	"pacmaze/internal/storage/home"
)

func TestAPathIsTakenAsAShellWould(t *testing.T) {
	t.Setenv("HOME", "/home/me")
	odd := t.TempDir() + `/a\ b`
	if err := os.WriteFile(odd, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"~": "/home/me", "~/a b": "/home/me/a b", "~a": "~a", `"my maze"`: "my maze", "it's": "it's", "'": "'",
		`'/x/Jo'\''s maze'`: "/x/Jo's maze", `/x/a\ \(2\).lay`: "/x/a (2).lay", odd: odd,
	} {
		if got := home.TypedPath(typed); got != want {
			t.Errorf("%s means %s, want %s", typed, got, want)
		}
	}
}
