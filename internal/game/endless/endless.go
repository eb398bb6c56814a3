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

// IsGeneratedText reports whether a text is one that this package gives a maze as its author, title or caption.
func IsGeneratedText(words string) bool {
	adjective, place, _ := strings.Cut(words, " ")
	return words == author || slices.Contains(adjectives, adjective) && slices.Contains(places, place) ||
		slices.Contains(slices.Collect(maps.Values(captions)), words)
}

// A difficulty holds the settings of one maze of a run. Times are in milliseconds.
type difficulty struct {
	tick, power, scatter, release int

	rush   int    // The number of pellets left at which the chaser starts to rush.
	fruit  int    // Points. A crystal is worth a thousand more.
	ghosts string // The ghosts by their letters, in the order in which they leave.
	doors  int    // Pairs.
	track  maze.Track
}

// difficulties has a row for each maze. The first five, which are all of DAILY, bring in every kind of tile.
var difficulties = []difficulty{
	{160, 7000, 7000, 2000, 4, 100, "CPD", 0, maze.NoTrack},
	{150, 6500, 7000, 2000, 6, 300, "CPAD", 0, maze.NoTrack},
	{140, 6000, 6500, 2000, 7, 500, "CPFD", 1, maze.NoTrack},
	{130, 5500, 6000, 1800, 8, 700, "CPAS", 1, maze.Barrier},
	{125, 5000, 5500, 1800, 9, 1000, "CPFD", 0, maze.Vault},
	{120, 4500, 5000, 1600, 10, 1500, "CADS", 2, maze.NoTrack},
	{115, 4000, 4500, 1600, 12, 2000, "CAFD", 1, maze.Vault},
	{110, 3500, 4000, 1400, 14, 2500, "CPAFS", 1, maze.Barrier},
	{105, 3000, 3500, 1400, 16, 3000, "CPFDS", 2, maze.NoTrack},
	{100, 2700, 3000, 1200, 18, 3500, "CPAFD", 1, maze.Vault},
	{95, 2400, 3000, 1200, 20, 4000, "CAFDS", 1, maze.Barrier},
	{90, 2000, 2500, 1000, 24, 4500, "CPAFDS", 2, maze.NoTrack},
	{90, 1800, 2000, 1000, 30, 5000, "CPAFD", 1, maze.Vault},
}

// repeatedRows is how many of the last rows take turns once the table runs out.
const repeatedRows = 3

func difficultyOf(number int) difficulty {
	if over := number - len(difficulties); over > 0 {
		number = len(difficulties) - repeatedRows + 1 + (over-1)%repeatedRows
	}
	return difficulties[number-1]
}

// The times that are the same in every maze.
const (
	fruitTime = 10_000
	doorTime  = 2000
	// graceTime is how long a player may stand still at the start of a life.
	graceTime = 3000
)

func (d difficulty) ticks(milliseconds int) int { return (milliseconds + d.tick - 1) / d.tick }

// applySettings writes the row into a maze's settings.
func (d difficulty) applySettings(m *maze.Maze) {
	m.TickMS = levels.Given(d.tick)
	m.PowerTicks = levels.Given(d.ticks(d.power))
	m.ScatterTicks, m.ReleaseTicks = levels.Given(d.ticks(d.scatter)), levels.Given(d.ticks(d.release))
	m.FruitTicks, m.FruitPoints = levels.Given(d.ticks(fruitTime)), levels.Given(d.fruit)
	m.TunnelCells = levels.Given(m.TunnelLength)
	m.RushPellets = levels.Given(d.rush)
	m.WaitTicks = levels.Given(max(d.ticks(graceTime)-quickestCatch(m)+1, 0))
	if d.doors > 0 || d.track != maze.NoTrack {
		m.DoorTicks = levels.Given(d.ticks(doorTime))
	}
	if d.track == maze.Vault {
		m.CrystalPoints = levels.Given(d.fruit + 1000)
	}
}

// quickestCatch returns a lower bound on the ticks that a ghost needs from the pen to the player's start. It goes
// out by the gate and round the pen, at a rushing chaser's best speed of nine steps in eight ticks.
func quickestCatch(m *maze.Maze) int {
	start, _ := m.Start()
	steps := 2 + m.Gate().Distance(start) + 2*(m.Gate().X-m.Ring.Min.X)
	return steps * 8 / 9
}
