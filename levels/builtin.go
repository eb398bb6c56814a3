package levels

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed *.pac
var builtIn embed.FS

// BuiltInNames lists the levels that are part of the program.
func BuiltInNames() []string {
	names, _ := fs.Glob(builtIn, "*.pac") // The pattern is valid.
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, string(Pac))
	}
	order := func(name string) int {
		return slices.Index([]string{"level", "default", "tutorial", "puzzle"}, strings.TrimRight(name, "0123456789"))
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Or(order(a)-order(b), len(a)-len(b)) })
	return names
}

// BuiltIn returns a fresh copy of a built-in level.
func BuiltIn(name string) (*Level, bool) {
	data, err := builtIn.ReadFile(name + string(Pac))
	if err != nil {
		return nil, false
	}
	level, err := Parse(name, data)
	return level, err == nil
}
