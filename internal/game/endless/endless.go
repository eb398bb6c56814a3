// Package endless makes the levels of ENDLESS and DAILY. [Level] draws a maze from the run's seed and the maze's
// number, and gives it the speed, ghosts and tiles of that number's row in the table of difficulties.
package endless

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/game/maze"
	"pacmaze/levels"
)

// Level returns a run's maze of some number, from 1. It is the same on every machine.
func Level(seed uint64, number int) *levels.Level { return build(seed, number, maze.DefaultSize()) }

// Sized is Level with a maze of another size. The error says why no maze has that size.
func Sized(seed uint64, number int, size levels.Size) (*levels.Level, error) {
	if err := maze.CheckSize(size); err != nil {
		return nil, err
	}
	return build(seed, number, size), nil
}

var colors = []levels.WallColor{"blue", "pink", "cyan", "orange", "purple", "green", "white", "red"}

func build(seed uint64, number int, size levels.Size) *levels.Level {
	random := rand.New(rand.NewPCG(seed, uint64(number)))
	d := difficultyOf(number)
	m := maze.Generate(size, maze.Puzzles{DoorPairs: d.doors, Track: d.track}, random)
	m.Author, m.Title, m.Caption = author, title(random), captions[number]
	m.WallColor = colors[(number-1)%len(colors)]
	d.applySettings(m)
	d.fillPen(m)
	return m.Level
}

// fillPen puts the row's ghosts into the pen.
func (d difficulty) fillPen(m *maze.Maze) {
	kinds, pen := ghosts.Kinds(), m.Pen()
	for i, letter := range d.ghosts {
		kind := kinds[slices.IndexFunc(kinds, func(k ghosts.Kind) bool { return k.Letter == letter })]
		m.Ghosts = append(m.Ghosts, levels.Ghost{AI: kind.Name, Start: pen[i%len(pen)]})
	}
}

// captions go under the first mazes, and say what is new in each.
var captions = map[int]string{
	1: "Fruit comes twice, under the pen. Ghosts are slow in tunnels.",
	2: "The chaser gains speed over the last pellets. Leave no stragglers.",
	3: "Doors go one way, and shut on the ghosts behind you.",
	4: "You can push the box along its corridor. No ghost gets past it.",
	5: "Push the box into the hole, if you dare: the crystal is rich.",
}

const author = "Pacmaze"

var (
	adjectives = strings.Fields(`Midnight Crooked Hollow Restless Silent Hungry Winding Moonlit Forgotten Whispering
		Lantern Velvet Clockwork Sunken Drowsy Tangled Shivering Gilded Secret Thunder Frosty Wicked Echoing Candle`)
	places = strings.Fields(`Cloister Arcade Cellar Gallery Warren Orchard Bazaar Foundry Attic Harbour Pantry Crypt
		Terrace Library Garden Alley Ballroom Wharf Belfry Pavilion Quarry Parlour Junction Abbey`)
)

// title returns a random name for a maze.
func title(random *rand.Rand) string {
	return adjectives[random.IntN(len(adjectives))] + " " + places[random.IntN(len(places))]
}

// Wrote reports whether a text is one that this package gives a maze as its author, title or caption.
func Wrote(words string) bool {
	adjective, place, _ := strings.Cut(words, " ")
	return words == author || slices.Contains(adjectives, adjective) && slices.Contains(places, place) ||
		slices.Contains(slices.Collect(maps.Values(captions)), words)
}
