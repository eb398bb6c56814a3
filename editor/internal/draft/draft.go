// Package draft holds a level that is being edited, with its undo history, and the edits that can be made to it.
// It knows nothing of screens or files.
//
// An Edit is a function that changes a level. Paint, Bucket, Clip.Paste, Transform.Edit, SetRoute and others
// return one. Draft.Apply runs it on a copy of the level, and stores the difference for Undo.
package draft

import (
	"bytes"
	"unique"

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

// step is one entry of the history: how to get from one level to the one before or after it, and where the cursor
// was. It holds only the rows that differ, so a history grows with the edits and not with the map.
type step struct {
	size   levels.Size
	rows   map[int]unique.Handle[string] // Equal rows, as after a bucket fill, are stored once.
	ghosts []levels.Ghost
	rest   *levels.Level // The level without its grid: the settings, and the file's unknown keys.
	at     levels.Cell
}

func newStep(from, to *levels.Level, at levels.Cell) step {
	rows := map[int]unique.Handle[string]{}
	for y := range to.Size().Height {
		if from.Size() != to.Size() || !bytes.Equal(from.Row(y), to.Row(y)) {
			rows[y] = unique.Make(string(to.Row(y)))
		}
	}
	return step{to.Size(), rows, to.Ghosts, to.Resized(levels.Size{}), at}
}

func (s step) apply(from *levels.Level) *levels.Level {
	to := s.rest.Resized(s.size)
	to.Ghosts = s.ghosts
	for y := range s.size.Height {
		if row, differs := s.rows[y]; differs {
			copy(to.Row(y), row.Value())
		} else {
			copy(to.Row(y), from.Row(y))
		}
	}
	return to
}

// New starts a draft with an empty history. The level must not change afterwards.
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
		d.undo = append(d.undo, newStep(d.level, d.stepStart, d.stepCell))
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
	*to = append(*to, newStep(reached, d.level, taken.at))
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
