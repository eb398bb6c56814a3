package vaults

import (
	_ "embed"
	"slices"
	"strings"

	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// kind is a group of designs that play alike. Its value is the heading of each in designs.txt.
type kind string

const (
	plain    kind = "plain"    // The box stands right in front of its hole.
	track    kind = "track"    // The box is pushed a few cells along a wall.
	deep     kind = "deep"     // The crystal lies behind two holes.
	depot    kind = "depot"    // The way to the hole leads through a room of boxes.
	deadEnd  kind = "dead end" // It has no door out.
	shortcut kind = "shortcut" // It is no vault, but ghost doors that shut a way to the player alone.
)

// design is the drawing of one vault, in coordinates that have its crystal, or its first ghost door, at 0,0.
type design struct {
	kind     kind
	parts    []canvas.Part // What is built.
	oldWalls []levels.Cell // Walls that the map must have already.
	access   []levels.Cell // The floor in front of its ways in and out.
	extent   plane.Area    // Round the parts.
}

//go:embed designs.txt
var designsFile string

// parseDesigns reads designs.txt, whose header explains the format.
func parseDesigns() []*design {
	var designs []*design
	for block := range strings.SplitSeq(strings.TrimSpace(designsFile), "\n\n") {
		if rows := strings.Split(block, "\n"); !strings.HasPrefix(block, ";") {
			designs = append(designs, parseDesign(kind(rows[0]), rows[1:]))
		}
	}
	return designs
}

func parseDesign(k kind, rows []string) *design {
	d := &design{kind: k}
	crystalY := slices.IndexFunc(rows, func(row string) bool { return strings.ContainsAny(row, "*=") })
	crystalX := strings.IndexAny(rows[crystalY], "*=")
	var built []levels.Cell
	for y, row := range rows {
		for x, letter := range row {
			at := levels.Cell{X: x - crystalX, Y: y - crystalY}
			switch letter {
			case ' ':
			case 'X':
				d.oldWalls = append(d.oldWalls, at)
			case '+':
				d.access = append(d.access, at)
			default: // The other letters are those of .pac files, where an unknown one is floor.
				d.parts = append(d.parts, canvas.Part{At: at, Tile: levels.Letter(letter).Tile()})
				built = append(built, at)
			}
		}
	}
	d.extent = plane.Around(built)
	return d
}
