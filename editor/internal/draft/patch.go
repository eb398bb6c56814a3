package draft

import (
	"reflect"
	"slices"

	"pacmaze/levels"
)

// patch turns one level into another. It holds only what differs, so a history
// grows with the edits and not with the map.
type patch struct {
	size     levels.Size
	runs     []run
	settings *levels.Settings // Nil if they stay.
	ghosts   *[]levels.Ghost  // Nil if they stay.
}

// run is a stretch of a row that gets one letter. No side is longer than 256.
type run struct {
	y, first, last uint8
	letter         levels.Letter
}

func diff(from, to *levels.Level) patch {
	p := patch{size: to.Size()}
	if from.Size() != p.size {
		from = from.Resized(p.size)
	}
	// Copies, so that the patch doesn't keep the whole level alive.
	if settings := to.Settings; settings != from.Settings {
		p.settings = &settings
	}
	if ghosts := to.Ghosts; !reflect.DeepEqual(ghosts, from.Ghosts) {
		p.ghosts = &ghosts
	}
	for y := range p.size.Height {
		for x := range p.size.Width {
			if cell := (levels.Cell{X: x, Y: y}); from.Letter(cell) != to.Letter(cell) {
				p.add(uint8(x), uint8(y), to.Letter(cell))
			}
		}
	}
	p.runs = slices.Clone(p.runs) // Drops the spare capacity.
	return p
}

func (p *patch) add(x, y uint8, letter levels.Letter) {
	if len(p.runs) > 0 {
		if last := &p.runs[len(p.runs)-1]; last.y == y && last.last+1 == x && last.letter == letter {
			last.last = x
			return
		}
	}
	p.runs = append(p.runs, run{y, x, x, letter})
}

func (p *patch) apply(from *levels.Level) *levels.Level {
	to := from.Resized(p.size)
	if p.settings != nil {
		to.Settings = *p.settings
	}
	if p.ghosts != nil {
		to.Ghosts = *p.ghosts
	}
	for _, r := range p.runs {
		for x := int(r.first); x <= int(r.last); x++ {
			to.SetLetter(levels.Cell{X: x, Y: int(r.y)}, r.letter)
		}
	}
	return to
}
