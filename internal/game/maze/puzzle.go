package maze

import (
	"slices"

	"pacmaze/levels"
)

// Puzzles says which puzzle tiles a maze should get. They go only into corridors that the maze can do without, and
// change no wall.
type Puzzles struct {
	DoorPairs int
	Track     Track
}

// A Track is a straight corridor along which the maze's one box can be pushed. Its value says what the box does
// there.
type Track uint8

// The tracks.
const (
	NoTrack Track = iota
	Barrier       // The box blocks a corridor to the ghosts.
	Vault         // The box can also fill the hole in front of a crystal.
)

// triesForPuzzles is how many mazes are drawn before one goes without its puzzle tiles. At the default size one in
// four has room for a track.
const triesForPuzzles = 100

// addPuzzleTiles places the track and the doors, and reports whether all of them found a place.
func (m *Maze) addPuzzleTiles(p Puzzles) bool {
	placed := p.Track == NoTrack || m.addTrack(p.Track)
	for range p.DoorPairs {
		placed = placed && m.addDoors()
	}
	return placed
}

// addDoors makes a run and its mirror image one-way. The door is at the end of the run: a player coming from the
// wrong side meets it at the junction and not in a dead end, and a ghost that it shuts out has far to go back.
func (m *Maze) addDoors() bool {
	for _, r := range m.shuffledRuns() {
		first := r.first
		if first == levels.Left || first == levels.Right {
			first = first.Reverse()
		}
		image := m.follow(mirrored(r.from, m.Size()), first)
		both := slices.Concat(r.cells, image.cells)
		if len(r.cells) >= 3 && len(r.cells) <= 9 && r.from != image.to && m.hasOnlyPellets(both...) && m.reserve(r, image) {
			m.endWithDoor(r)
			m.endWithDoor(image)
			return true
		}
	}
	return false
}

// addTrack finds three runs in a line, and puts the box in the middle one. A siding is an end run with
// a door that leads out. A Barrier (left) has a siding at either end, and a Vault (right) at one:
//
//	    |     |                 |     |
//	< . + . m + . >         < . + . m + h * >
//
// No box enters a door, and a push from the side is against the wall, so the box
// stays on its track, where there are no pellets. The doors lead out, so that it
// can never shut anybody in.
func (m *Maze) addTrack(track Track) bool {
	suitsEnd, layEnd := isSiding, m.laySiding
	if track == Vault {
		suitsEnd, layEnd = isVault, m.layVault
	}
	for _, middle := range m.shuffledRuns() {
		d := middle.first
		if len(middle.cells) > 4 || middle.from.Toward(middle.to) != d ||
			!m.passesSideways(middle.from, d) || !m.passesSideways(middle.to, d) {
			continue
		}
		behind, ahead := m.follow(middle.from, d.Reverse()), m.follow(middle.to, d)
		cells := slices.Concat(middle.cells, behind.cells, ahead.cells, []levels.Cell{middle.from, middle.to})
		if isSiding(behind) && suitsEnd(ahead) && m.hasOnlyPellets(cells...) && m.reserve(behind, ahead) {
			for _, c := range cells {
				m.SetTile(c, levels.Floor)
			}
			m.SetTile(middle.cells[len(middle.cells)/2], levels.Box)
			m.laySiding(behind)
			layEnd(ahead)
			return true
		}
	}
	return false
}

// passesSideways reports whether a junction is a T whose bar lies along d.
func (m *Maze) passesSideways(junction levels.Cell, d levels.Dir) bool {
	ways := m.ways(junction)
	return count(ways) == 3 && ways.Has(d) && ways.Has(d.Reverse())
}

// isSiding reports whether a run has room for the box and a door, with at most one cell behind the door.
func isSiding(r run) bool { return len(r.cells) == 2 || len(r.cells) == 3 }

func (m *Maze) laySiding(r run) { m.SetTile(r.cells[1], levels.Door(r.first)) }

func isVault(r run) bool { return len(r.cells) >= 3 && len(r.cells) <= 7 }

func (m *Maze) layVault(r run) {
	m.SetTile(r.cells[0], levels.Hole)
	m.SetTile(r.cells[len(r.cells)/2], levels.Crystal)
	m.endWithDoor(r)
	m.RequiredCrystals = levels.Given(0)
}

func (m *Maze) endWithDoor(r run) { m.SetTile(r.cells[len(r.cells)-1], levels.Door(r.last)) }

func (m *Maze) shuffledRuns() []run {
	runs := m.runs()
	shuffle(m.random, runs)
	return runs
}
