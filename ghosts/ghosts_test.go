package ghosts

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// viewOf is the view of a level's first ghost, free to go any way.
func viewOf(level *levels.Level, tunnels bool, taken ...levels.Cell) View {
	var tiles []levels.Tile
	for _, tile := range level.Cells() {
		tiles = append(tiles, tile)
	}
	view := View{Maze: NewMaze(level.Size(), tiles, tunnels, taken), At: level.Ghosts[0].Start}
	view.Player, _ = level.Start()
	view.Options = view.Exits(view.At)
	return view
}

// breadthFirst is the plain statement of what Toward must do. It meets the
// cells in order of steps, and among equals in the tie order of the first step.
func breadthFirst(view View, target levels.Cell) levels.Dir {
	first, best := map[levels.Cell]levels.Dir{view.At: levels.None}, view.At
	for queue := []levels.Cell{view.At}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here.Distance(target) < best.Distance(target) {
			best = here
		}
		for _, d := range levels.Dirs() {
			next, open := view.Step(here, d)
			if _, seen := first[next]; open && !seen {
				first[next], queue = first[here], append(queue, next)
				if here == view.At {
					first[next] = d
				}
			}
		}
	}
	return first[best]
}

func TestAStarAgreesWithBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		size := levels.Size{Width: 1 + random.IntN(24), Height: 1 + random.IntN(16)}
		anywhere := func() levels.Cell { return size.Cell(random.IntN(size.Area())) }
		level := levels.New(size, levels.Arcade)
		for range random.IntN(size.Area()) {
			level.SetLetter(anywhere(), levels.Letter("wwwwwwmh<>^v*o="[random.IntN(15)]))
		}
		level.Ghosts = []levels.Ghost{{Start: anywhere()}}
		view, target := viewOf(level, random.IntN(2) == 0, anywhere(), anywhere()), anywhere()
		if got, want := view.Toward(target), breadthFirst(view, target); got != want {
			t.Fatalf("to %v, tunnels %v, taken %v: got %v, want %v\n%s", target, view.tunnels, view.taken, got, want, level.Encode(levels.Pac))
		}
	}
}

func TestTheAmbusherCutsOffWhereTheChaserFollows(t *testing.T) {
	view := viewOf(leveltest.Parse(t, "p     / #### /  g   "), false)
	view.PlayerFacing = levels.Right
	if chases, ambushes := chaser.Brain.Choose(view), ambusher.Brain.Choose(view); chases != levels.Left || ambushes != levels.Right {
		t.Errorf("the chaser goes %v and the ambusher %v", chases, ambushes)
	}
}

func TestTheFlankerComesFromTheSideOppositeTheChaser(t *testing.T) {
	view := viewOf(leveltest.Parse(t, "     p     / ######### /     g     "), false)
	for at, want := range map[levels.Cell]levels.Dir{{X: 1}: levels.Right, {X: 9}: levels.Left} {
		if view.Chaser = at; flanker.Brain.Choose(view) != want {
			t.Errorf("with the chaser at %v it goes %v", at, flanker.Brain.Choose(view))
		}
	}
	view.At, view.Options = levels.Cell{X: 3}, view.Exits(levels.Cell{X: 3})
	if d := flanker.Brain.Choose(view); d != levels.Right {
		t.Errorf("once it has cut him off it goes %v", d)
	}
}

func TestTheShyGhostLosesItsNerveUpClose(t *testing.T) {
	for grid, want := range map[string]levels.Dir{"p     g ": levels.Left, "p    g  ": levels.Right} {
		if d := shy.Brain.Choose(viewOf(leveltest.Parse(t, grid), false)); d != want {
			t.Errorf("%s: it goes %v", grid, d)
		}
	}
}

func TestTheDrifterWandersUntilItSeesThePlayer(t *testing.T) {
	for grid, want := range map[string]int{"## ##/p g  /## ##": 1, "#### ##/p#  g  /#### ##": 3} {
		view, taken := viewOf(leveltest.Parse(t, grid), false), map[levels.Dir]bool{}
		view.Heading = levels.Up
		for view.Luck = range uint64(12) {
			taken[drifter.Brain.Choose(view)] = true
		}
		if len(taken) != want || !taken[levels.Left] || taken[levels.Down] {
			t.Errorf("%s: it goes %v", grid, taken)
		}
	}
}

func TestEachKindHasANameAndACapitalOfItsOwn(t *testing.T) {
	for i, kind := range kinds {
		shares := func(other Kind) bool { return other.Name == kind.Name || other.Letter == kind.Letter }
		if kind.Letter < 'A' || kind.Letter > 'Z' || slices.ContainsFunc(kinds[:i], shares) {
			t.Errorf("%s, with the letter %q", kind.Name, kind.Letter)
		}
	}
}

func TestUnnamedGhostsTakeTheirAIFromReadingOrder(t *testing.T) {
	level := leveltest.Parse(t, "pgggggg", "ghost: drifter 6,0")
	slices.Reverse(level.Ghosts)
	var got []levels.AI
	for i := range level.Ghosts {
		got = append(got, KindOf(level, i).Name)
	}
	if want := []levels.AI{"drifter", "chaser", "drifter", "ambusher", "patrol", "chaser"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAPatrolGetsARouteFromTheMaze(t *testing.T) {
	for grid, want := range map[string]int{"g   / ## /   p": 10, "g  p": 6, "g#p": 1} {
		route := Route(leveltest.Parse(t, grid, "ghost: patrol 0,0 auto"), 0)
		if len(route) != want || route[0] != (levels.Cell{}) {
			t.Errorf("%s: %v", grid, route)
		}
		for i, cell := range route {
			if cell.Distance(route[(i+1)%len(route)]) != min(want-1, 1) {
				t.Errorf("%s: a gap in %v", grid, route)
			}
		}
	}
}

func TestASharedMazeChangesNoChoice(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		size := levels.Size{Width: 33 + random.IntN(8), Height: 33}
		anywhere := func() levels.Cell { return size.Cell(random.IntN(size.Area())) }
		level := levels.New(size, levels.Arcade)
		for range random.IntN(size.Area()) {
			level.SetLetter(anywhere(), levels.Letter("wwwwwwmh<>^v*o="[random.IntN(15)]))
		}
		level.Ghosts = []levels.Ghost{{}}
		alone, target := viewOf(level, random.IntN(2) == 0), anywhere()
		maze := alone.Shared()
		for range 100 {
			alone.At, alone.Heading = anywhere(), levels.Dir(random.IntN(5))
			alone.Options = alone.Exits(alone.At)
			alone.Options = alone.Onward()
			sharing := alone
			sharing.Maze = maze
			if got, want := sharing.Toward(target), alone.Toward(target); got != want {
				t.Fatalf("from %v to %v: got %v, want %v\n%s", alone.At, target, got, want, level.Encode(levels.Pac))
			}
		}
		if maze.fields.existing(target) == nil {
			t.Fatal("no distance field was used")
		}
	}
}
