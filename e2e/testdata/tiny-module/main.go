// This stands in for the game, so that testing pacman.sh takes no long build.
package main

import (
	"fmt"
	"os"
)

func main() { fmt.Println(os.Args[1:]) }
