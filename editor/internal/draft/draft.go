// Package draft holds a level that is being edited, with its undo history, and the edits that can be made to it.
// It knows nothing of screens or files.
//
// An Edit is a function that changes a level. Paint, Bucket, Clip.Paste, Transform.Edit, SetRoute and others
// return one. Draft.Apply runs it on a copy of the level, and stores the difference as a patch for Undo.
package draft

import (
	"reflect"
	"slices"

	"pacmaze/levels"
)

// Edit changes the copy of a level that it is given.
type Edit func(level *levels.Level)

// Draft is a level with its undo and redo history.
//
// Every edit makes a new level, and none changes an old one. So a background job may read what Level returned, and
// callers can tell by the pointer whether it is still current.
type Draft struct {
	level      *levels.Level
	stepStart  *levels.Level // The level before the open step. It is level itself if no step is open.
	stepCell   levels.Cell
	undo, redo []step
}

// step is one entry of the history: the patch that undoes or redoes it, and where the cursor was.
type step struct {
	patch
	at levels.Cell
}

// New starts a history. The level must not change afterwards.
func New(level *levels.Level) *Draft { return &Draft{level: level, stepStart: level} }

// Level returns the level as it stands, for reading only.
func (d *Draft) Level() *levels.Level { return d.level }

// Apply makes an edit as one step of undo. Undo and Redo return the given cell for that step.
func (d *Draft) Apply(at levels.Cell, edit Edit) {
	d.EndStep()
	d.Extend(at, edit)
	d.EndStep()
}

// Extend makes an edit as part of a longer step, such as a drag, which lasts until EndStep.
func (d *Draft) Extend(at levels.Cell, edit Edit) {
	if d.level == d.stepStart {
		d.stepCell = at
	}
	edited := d.level.Clone()
	edit(edited)
	if !edited.Equal(d.level) {
		d.level = edited
	}
}

// EndStep adds the open step to the history, unless it changed nothing.
func (d *Draft) EndStep() {
	if d.level != d.stepStart && !d.level.Equal(d.stepStart) {
		d.undo = append(d.undo, step{diff(d.level, d.stepStart), d.stepCell})
		d.redo = nil
	}
	d.stepStart = d.level
}

// Undo takes the last step back, if there is one, and returns where it was made.
func (d *Draft) Undo() (levels.Cell, bool) { return d.moveStep(&d.undo, &d.redo) }

// Redo is the reverse of Undo.
func (d *Draft) Redo() (levels.Cell, bool) { return d.moveStep(&d.redo, &d.undo) }

// moveStep applies the last step of one stack, and pushes its inverse onto the other.
func (d *Draft) moveStep(from, to *[]step) (levels.Cell, bool) {
	d.EndStep()
	last := len(*from) - 1
	if last < 0 {
		return levels.Cell{}, false
	}
	taken := (*from)[last]
	reached := taken.apply(d.level)
	*from = (*from)[:last]
	*to = append(*to, step{diff(reached, d.level), taken.at})
	d.level, d.stepStart = reached, reached
	return taken.at, true
}

// SetLevel returns the edit that replaces the whole level.
func SetLevel(other *levels.Level) Edit {
	return func(level *levels.Level) { *level = *other.Clone() }
}

// Quota is the setting of how many crystals must be collected.
const Quota levels.Key = "required_crystals"

// RequireAll removes a quota that equals the number of crystals. The level then requires all of them, even after
// the author adds or removes some.
func RequireAll(level *levels.Level) {
	if level.Quota() == len(level.Find(levels.Crystal)) {
		level.RequiredCrystals = levels.Number{}
	}
}

// LooksLikePuzzle reports whether a level runs in real time, though it has a puzzle's pieces and no pellets.
func LooksLikePuzzle(level *levels.Level) (looks bool) {
	if level.Mode == levels.Puzzle {
		return false
	}
	for _, tile := range level.Cells() {
		if tile.IsPellet() {
			return false
		}
		looks = looks || tile == levels.Box || tile == levels.Hole || tile == levels.Crystal || tile == levels.Exit
	}
	return looks
}

// patch turns one level into another. It holds only what differs, so a history
// grows with the edits and not with the map.
type patch struct {
	size     levels.Size
	runs     []run
	settings *levels.Settings // Nil if unchanged.
	ghosts   *[]levels.Ghost  // Nil if unchanged.
}

// run is a stretch of a row that gets one letter. A byte holds any coordinate, since no side is longer than 256.
type run struct {
	y, first, last uint8
	letter         levels.Letter
}

func diff(from, to *levels.Level) patch {
	p := patch{size: to.Size()}
	if from.Size() != p.size {
		from = from.Resized(p.size)
	}
	// The patch points to copies of these fields, since a pointer into the level would keep all of it in memory.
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
