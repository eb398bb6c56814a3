// Pacmaze is Pac-Man, turn-based puzzles and a map editor for the terminal.
package main

import (
	"os"

	"pacmaze/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
