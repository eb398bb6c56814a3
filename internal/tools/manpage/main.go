// Manpage prints the manual page, made from the commands' own help so that it
// can't go stale. cobra's generator would make a page for each command.
package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"pacmaze/internal/cli"
)

var escape = strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n\n", "\n.sp\n\\&", "\n", "\n\\&").Replace

func printFlag(flag *pflag.Flag) {
	value, usage := pflag.UnquoteUsage(flag)
	name := strings.TrimSpace("--" + flag.Name + " " + value)
	if flag.Shorthand != "" {
		name = "-" + flag.Shorthand + ", " + name
	}
	if flag.DefValue != "" && flag.DefValue != "0" && flag.DefValue != "false" {
		usage += " (default " + flag.DefValue + ")"
	}
	fmt.Printf(".TP\n.B %s\n%s\n", escape(name), escape(usage))
}

func main() {
	root := cli.Commands()
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	fmt.Printf(".TH PACMAZE 6 \"\" Pacmaze Games\n.SH NAME\npacmaze \\- %s\n", escape(root.Short))
	fmt.Printf(".SH SYNOPSIS\n.B pacmaze\n[COMMAND] [ARGUMENTS] [OPTIONS]\n.SH DESCRIPTION\n%s\n.SH OPTIONS\n", escape(root.Long))
	root.Flags().VisitAll(printFlag)
	fmt.Println(".SH COMMANDS")
	for _, command := range root.Commands() {
		fmt.Printf(".SS %s\n%s\n", escape(command.Use), escape(cmp.Or(command.Long, command.Short+".")))
		command.Flags().VisitAll(printFlag)
	}
	fmt.Print(`.SH ENVIRONMENT
.TP
.B PACMAZE_HOME
The folder for scores, levels and replays.
.TP
.B PACMAZE_IMAGES
kitty, sixel or none: how the pixel view is sent, whatever the terminal says.
.TP
.B NO_COLOR
If set, nothing is drawn in colour.
.TP
.BR LC_ALL ", " LC_CTYPE ", " LANG
A locale that is not UTF\-8 implies \-\-ascii, unless \-\-unicode is given.
.TP
.B TERM
Tells whether there are 256, 16, 8 or no colours.
.SH SEE ALSO
The manual in /usr/share/doc/pacmaze/docs.
`)
}
