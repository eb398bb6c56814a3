// Package vaults adds protected crystals to a Pac-Man map, which stays a game in real time.
//
// A vault is a crystal behind one or two holes, with the boxes for them and a one-way door out.
// Vaults are copied from the drawings in designs.txt, none of which can be made unwinnable, onto
// the floor that halls/site leaves free. On a symmetric map they come in pairs, or lie in the middle.
//
// A vault's door shelters the player, so vaults alone make a map no harder. Shortcuts do: ghost doors
// that shut a loop to the player and leave it open to the ghosts.
//
// Fill makes several layouts at random (place.go), and ranks them by what they lack. The autopilot then
// plays the plain map and the best layouts, to find the one that suits the difficulty (playtest.go).
// Last, the solver finds the pushes, and a beam search gets the player past the ghosts (prove.go).
package vaults

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// The reasons for refusing a map, besides those of site.Survey.
var (
	ErrNoRoom = errors.New("there is no room for a vault: it takes four cells of a corridor that the maze can do without, " +
		"or 6x3 of open floor, clear of ghosts' homes, routes and tunnels, and vaults build over at most a fifth of the pellets")
	ErrUnproved = errors.New("found no way to win the filled map among its ghosts without losing a life: " +
		"try another seed, or fewer ghosts")
	ErrLacksBoxes = errors.New("the map has holes of its own that lack boxes: add those, or use halls")
)

// recipe is what a difficulty asks of a map that fits the screen.
type recipe struct {
	vaults    int
	features  []kind // A layout should have each of these kinds.
	danger    int    // 1 to favour layouts of a high risk, -1 to avoid them, or 0.
	shortcuts []int  // How many shortcuts, or pairs of them, the layouts get in turn.
	shortlist int    // How many layouts the autopilot plays, at most.
	livesLeft int    // The lives that it should end with, as a percentage of those on the plain map.
}

var recipes = map[spec.Difficulty]recipe{
	spec.Easy:   {vaults: 2, danger: -1, shortcuts: []int{0}, shortlist: 4, livesLeft: 1000},
	spec.Normal: {vaults: 3, features: []kind{depot}, shortcuts: []int{1, 0, 2}, shortlist: 8, livesLeft: 75},
	spec.Hard:   {vaults: 4, features: []kind{depot, deep}, danger: 1, shortcuts: []int{3, 2, 4, 0, 1}, shortlist: 8, livesLeft: 45},
}

// Fill builds vaults into a copy of a level, inside the bounds.
func Fill(ctx context.Context, level *levels.Level, bounds plane.Area, o spec.Options) (spec.Board, error) {
	s, err := survey(ctx, level, bounds)
	if err != nil {
		return spec.Board{}, err
	}
	const floorPerRecipe, mostRecipes = 700, 6
	r := recipes[o.Difficulty]
	r.vaults *= min(1+len(s.VacantCells)/floorPerRecipe, mostRecipes)
	chased := level.Mode == levels.Arcade && len(level.Ghosts) > 0
	if !chased {
		r.shortcuts = []int{0}
	}
	done := 0
	progressUpTo := func(end int) func(percent int) { // Gives a step the progress from what is done so far to end.
		start := done
		return func(percent int) {
			done = start + (end-start)*min(percent, 100)/100
			o.Progress(done, 100)
		}
	}
	candidates := r.layOut(ctx, s, dice.New(o.Seed, "vaults "+string(o.Difficulty)), progressUpTo(20))
	if len(candidates) == 0 {
		return spec.Board{}, cmp.Or(ctx.Err(), ErrNoRoom)
	}
	if chased {
		r.playtest(ctx, s, candidates, progressUpTo(90))
	}
	const mostProofs = 3
	for _, c := range candidates[:min(len(candidates), mostProofs)] {
		if solution := prove(ctx, c.level, progressUpTo(100)); solution != nil && ctx.Err() == nil {
			board := c.board()
			board.Solution = solution
			_, board.Note = r.shortfall(c.layout)
			return board, nil
		}
	}
	return spec.Board{}, cmp.Or(ctx.Err(), ErrUnproved)
}

// survey finds the floor that may be built on, and a start if the map has none.
func survey(ctx context.Context, level *levels.Level, bounds plane.Area) (*site.Site, error) {
	// A patrol that takes its route from the maze will take one from the filled maze, so its old
	// route needn't be kept clear. That would leave little of a maze, so such patrols are surveyed as chasers.
	surveyed := level.Clone()
	for i, ghost := range level.Ghosts {
		if len(ghost.Route) == 0 && ghosts.KindOf(level, i).Name == levels.Patrol {
			surveyed.Ghosts[i].AI = "chaser"
		}
	}
	s, err := site.Survey(ctx, surveyed, bounds)
	switch {
	case errors.Is(err, site.ErrNoRoom):
		return nil, ErrNoRoom
	case err != nil:
		return nil, err
	case len(s.HolesWithoutBoxes) > 0:
		return nil, ErrLacksBoxes
	}
	s.Level = level
	if s.Start == s.Outside {
		usual := levels.Cell{X: (bounds.Min.X + bounds.Max.X) / 2, Y: (bounds.Min.Y + 3*bounds.Max.Y) / 4}
		s.Start = slices.MinFunc(s.VacantCells, func(a, b pushing.Cell) int { return s.XY(a).Distance(usual) - s.XY(b).Distance(usual) })
		s.Put(s.Start, levels.Floor)
	}
	if level.Mode == levels.Arcade { // READY! is shown in the middle, two rows above the player, and must hide no vault.
		ready := levels.Cell{X: level.Size().Width/2 - 2, Y: s.XY(s.Start).Y - 2}
		if ready.Y < 0 {
			ready.Y += 4
		}
		for cell := range plane.At(ready, levels.Size{Width: 5, Height: 1}).All() {
			s.KeepPassable(s.Cell(cell))
		}
	}
	return s, nil
}

// candidate is a finished layout.
type candidate struct {
	*layout
	level   *levels.Level
	risk    int // That of the layout, times a random factor so that seeds differ.
	penalty int // For what it lacks.

	games, livesLeft, giveUps int // The autopilot's totals.
}

// layOut returns some different layouts. Those that lack least come first, and of those the riskiest or the safest.
func (r recipe) layOut(ctx context.Context, s *site.Site, d dice.Dice, report func(percent int)) []candidate {
	const mostTries, fewestTries, workBudget = 24, 4, 80_000
	mapSymmetry := findSymmetry(s)
	blank := layout{symmetry: mapSymmetry, designs: parseDesigns(), missing: r.vaults}
	blank.sparePellets = len(s.Level.Find(levels.Pellet)) / 5
	if _, hasPlayer := s.Level.Start(); !hasPlayer { // The start may have taken a pellet.
		blank.sparePellets = max(blank.sparePellets-1, 0)
	}
	var candidates []candidate
	work, fewestMissing := 0, r.vaults
	for try := 0; try < mostTries && (try < fewestTries || work < workBudget) && ctx.Err() == nil; try++ {
		l := blank
		l.Draft = s.NewDraft(d)
		if try >= fewestTries && fewestMissing > 1 && try%2 == 0 { // A patrol's route, say, may rule out pairs.
			l.symmetry = symmetry{}
		}
		r.build(&l, r.shortcuts[try%len(r.shortcuts)])
		report(100 * (try + 1) / mostTries)
		work += l.spotsScored + l.Len()
		if l.symmetry == mapSymmetry {
			fewestMissing = min(fewestMissing, l.missing)
		}
		if len(l.kinds) == 0 || slices.ContainsFunc(candidates, func(c candidate) bool { return slices.Equal(c.Tiles, l.Tiles) }) {
			continue
		}
		c := candidate{layout: &l, level: l.ToLevel(), risk: l.risk() * d.Between(60, 100)}
		if c.penalty, _ = r.shortfall(&l); l.symmetry != mapSymmetry {
			c.penalty += forAsymmetry
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(a.penalty-b.penalty, r.danger*(b.risk-a.risk)) })
	return candidates
}

// build adds the recipe's features first, since they need most room, then the other vaults, and last the shortcuts.
func (r recipe) build(l *layout, shortcuts int) {
	reserve := l.sparePellets * shortcuts / 20 // Each shortcut has a twentieth of them.
	l.sparePellets -= reserve
	for _, feature := range r.features {
		if !l.OneIn(6) { // A feature can use up the room that the others need.
			l.add(feature)
		}
	}
	for added := true; added && l.missing > 0; {
		if l.OneIn(3) {
			added = l.add(plain, track)
		} else {
			added = l.add(track, plain)
		}
		added = added || l.add(deadEnd)
	}
	l.sparePellets += reserve
	for range shortcuts * max(r.vaults/4, 1) { // A large map has more of both.
		l.add(shortcut)
	}
}

const perMissingVault, perExtraVault, perFeature, forAsymmetry = 30, 5, 20, 35 // Penalties.

// shortfall returns a penalty for what a layout lacks, and a note that says what that is.
func (r recipe) shortfall(l *layout) (penalty int, note string) {
	var lacks []string
	penalty = max(perMissingVault*l.missing, -perExtraVault*l.missing)
	if l.missing > 0 {
		lacks = append(lacks, text.Count(l.missing, "more protected crystal"))
	}
	for _, feature := range r.features {
		if !slices.Contains(l.kinds, feature) {
			penalty += perFeature
			lacks = append(lacks, map[kind]string{depot: "a depot", deep: "a vault two holes deep"}[feature])
		}
	}
	if len(lacks) > 0 {
		note = "too little room for " + strings.Join(lacks, ", or for ")
	}
	return penalty, note
}

// board returns the layout as a level, with passes that show it being built.
func (l *layout) board() spec.Board {
	var board spec.Board
	for _, pass := range []struct {
		name  string
		later []levels.Tile // What this pass leaves out.
	}{
		{"walls and doors", []levels.Tile{levels.Crystal, levels.Hole, levels.Box}},
		{"protected crystals", []levels.Tile{levels.Box}},
		{"boxes and proof", nil},
	} {
		tiles := slices.Clone(l.Tiles)
		for at, tile := range tiles {
			if tile != l.Site.Tiles[at] && slices.Contains(pass.later, tile) {
				tiles[at] = levels.Floor
			}
		}
		board.Level = l.WithChanges(l.Site.Level, l.Site.Tiles, tiles)
		board.Passes = append(board.Passes, spec.Pass{Name: pass.name, Level: board.Level})
	}
	board.Level = l.AddPlayerAndGhosts(board.Level).Clone()
	return board
}
