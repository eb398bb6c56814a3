// Package draft holds a level under edit, its history, and the tools that change
// it. It knows nothing of screens or files.
package draft

import "pacmaze/levels"

// Edit changes the copy of a level that it is given.
type Edit func(level *levels.Level)

// Draft is a level with all that was done to it.
//
// Every edit makes a new level and none changes an old one. So background work
// may read what Level returned, and tell by the pointer whether it is still current.
type Draft struct {
	level      *levels.Level
	stepStart  *levels.Level // Before the step that is still open.
	stepCell   levels.Cell
	undo, redo []step
}

// step leads from one level in the history to its neighbour.
type step struct {
	patch
	at levels.Cell
}

// New starts a history. The level must not change afterwards.
func New(level *levels.Level) *Draft { return &Draft{level: level, stepStart: level} }

// Level returns the level as it stands, for reading only.
func (d *Draft) Level() *levels.Level { return d.level }

// Apply makes an edit as one step. Undo and Redo lead back to the cell given.
func (d *Draft) Apply(at levels.Cell, edit Edit) {
	d.EndStep()
	d.Extend(at, edit)
	d.EndStep()
}

// Extend makes an edit as part of a step that lasts until EndStep.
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

// EndStep closes the open step. One that changed nothing leaves no trace.
func (d *Draft) EndStep() {
	if d.level != d.stepStart && !d.level.Equal(d.stepStart) {
		d.undo, d.redo = append(d.undo, step{diff(d.level, d.stepStart), d.stepCell}), nil
	}
	d.stepStart = d.level
}

// Undo takes the last step back, if there is one, and returns where it was made.
func (d *Draft) Undo() (levels.Cell, bool) { return d.moveStep(&d.undo, &d.redo) }

// Redo is the reverse of Undo.
func (d *Draft) Redo() (levels.Cell, bool) { return d.moveStep(&d.redo, &d.undo) }

func (d *Draft) moveStep(ahead, behind *[]step) (levels.Cell, bool) {
	d.EndStep()
	last := len(*ahead) - 1
	if last < 0 {
		return levels.Cell{}, false
	}
	taken := (*ahead)[last]
	reached := taken.apply(d.level)
	*ahead, *behind = (*ahead)[:last], append(*behind, step{diff(reached, d.level), taken.at})
	d.level, d.stepStart = reached, reached
	return taken.at, true
}

// SetLevel returns the edit that puts another level in the draft's place.
func SetLevel(other *levels.Level) Edit {
	return func(level *levels.Level) { *level = *other.Clone() }
}

// Quota is the setting of how many crystals must be collected.
const Quota levels.Key = "required_crystals"

// RequireAll is the edit that turns a quota of just the crystals there are into
// "all", which then holds for those that are added or taken away.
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
