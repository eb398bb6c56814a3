package levels

const (
	across  = DirSet(1<<Left | 1<<Right)
	upright = DirSet(1<<Up | 1<<Down)
)

// wallShapes lists the arms of the classic wall letters, the usual letter first.
var wallShapes = [...]struct {
	letters string
	arms    DirSet
}{
	{"wx", across}, {"ad", upright},
	{"qQ", 1<<Down | 1<<Right}, {"eE", 1<<Down | 1<<Left},
	{"zZ", 1<<Up | 1<<Right}, {"cC", 1<<Up | 1<<Left},
	{"W", across | 1<<Down}, {"X", across | 1<<Up},
	{"A", upright | 1<<Right}, {"D", upright | 1<<Left},
}

var armsOfLetter = func() (table [256]DirSet) {
	for _, shape := range wallShapes {
		for _, letter := range shape.letters {
			table[letter] = shape.arms
		}
	}
	return table
}()

// Arms returns the directions in which a classic wall letter's lines run.
func (l Letter) Arms() DirSet { return armsOfLetter[l] }

// WallLetter returns the classic letter whose lines run in the given directions. A wall's end gets a straight line,
// and a crossing, which has no letter, gets a T.
func WallLetter(arms DirSet) Letter {
	for _, shape := range wallShapes {
		if wanted := arms & shape.arms; wanted == arms {
			return Letter(shape.letters[0])
		}
	}
	return 'W'
}

// SetTile puts a tile on a cell. Where that adds or removes a wall, the walls
// around it are joined anew.
func (l *Level) SetTile(c Cell, tile Tile) {
	wasWall := l.Tile(c) == Wall
	l.SetLetter(c, tile.Letter())
	if tile != Wall && !wasWall {
		return
	}
	for y := c.Y - 1; y <= c.Y+1; y++ {
		for x := c.X - 1; x <= c.X+1; x++ {
			l.JoinWall(Cell{x, y})
		}
	}
}

// JoinWall gives the wall at c, if there is one, the classic letter that joins it to the walls around it.
func (l *Level) JoinWall(c Cell) {
	if l.hasWall(c) {
		l.SetLetter(c, WallLetter(l.links(c)))
	}
}

// Buried reports whether c lies inside a thick wall, where no line runs.
func (l *Level) Buried(c Cell) bool {
	return l.hasWall(c.Add(Up)) && l.links(c) == 0 && l.Letter(c) == WallLetter(0)
}

// fitWalls turns every # into the classic letter that fits.
func (l *Level) fitWalls() {
	for i, letter := range l.letters {
		if Letter(letter) == fittedWall {
			l.JoinWall(l.size.Cell(i))
		}
	}
}

// links returns the directions of the neighbouring walls to which c draws a line. A line with wall all along both
// its sides is left out, so that a thick wall is drawn as an outline, not a lattice.
func (l *Level) links(c Cell) DirSet {
	var links DirSet
	for _, d := range Dirs() {
		other, side := c.Add(d), d%4+1 // The side is at a right angle to d.
		inside := l.hasWall(c.Add(side)) && l.hasWall(c.Add(side.Reverse())) &&
			l.hasWall(other.Add(side)) && l.hasWall(other.Add(side.Reverse()))
		if l.hasWall(other) && !inside {
			links = links.With(d)
		}
	}
	return links
}

func (l *Level) hasWall(c Cell) bool { return l.size.Contains(c) && l.Tile(c) == Wall }
