package text

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression that is compiled when it is first used, and so costs the program's start nothing.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
