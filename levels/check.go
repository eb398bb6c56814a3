package levels

import (
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/text"
)

// Finding is something wrong with a level.
type Finding struct {
	Message string
	Cells   []Cell // Where, if it has a place.
}

// Report is the outcome of Check. A level with problems is a draft: it can be
// edited and saved, but not played. Warnings don't stop play.
type Report struct {
	Problems, Warnings []Finding
}

// Playable reports whether the level has no problems.
func (r Report) Playable() bool { return len(r.Problems) == 0 }

func (r *Report) problem(message string, cells ...Cell) {
	r.Problems = append(r.Problems, Finding{message, cells})
}

func (r *Report) warning(message string, cells ...Cell) {
	r.Warnings = append(r.Warnings, Finding{message, cells})
}

// Check finds what keeps a level from being played, given the AIs that exist.
// It does not search: a level that passes may still be impossible to win.
func (l *Level) Check(known []AI) Report {
	var report Report
	players := l.Find(Player)
	if len(players) == 0 {
		report.problem("there is no player: place a p")
	} else if len(players) > 1 {
		report.warning(fmt.Sprintf("there are %d players: the first, at %v, counts", len(players), players[0]), players[1:]...)
	}
	l.checkGoals(&report)
	l.checkExtras(&report)
	start, _ := l.Start()
	for i := range l.Ghosts {
		l.checkGhost(&report, i, start, known)
	}
	return report
}

// checkExtras warns of an unknown key that looks like a misspelling of one of ours.
func (l *Level) checkExtras(report *Report) {
	if len(l.extras) == 0 {
		return
	}
	stem := strings.NewReplacer("_", "", "-", "", " ", "", "s", "", "ou", "o").Replace // Ignores plurals and "colour".
	ours, warned := map[string]Key{}, map[string]bool{}
	for _, key := range Keys() {
		ours[stem(string(key))] = key
	}
	for _, e := range l.extras {
		if key, isNear := ours[stem(string(foldKey(e.key)))]; isNear && !warned[e.key] {
			warned[e.key] = true
			report.warning(fmt.Sprintf("the key %s has no effect: did you mean %s?", text.Excerpt(e.key), key))
		}
	}
}

func (l *Level) checkGoals(report *Report) {
	crystals, exits, quota := l.Find(Crystal), l.Find(Exit), l.Quota()
	isPellet := func(letter byte) bool { return Letter(letter).Tile().IsPellet() }
	if !slices.ContainsFunc(l.letters, isPellet) && quota == 0 && len(exits) == 0 {
		report.problem("there is nothing to win: place a pellet, a required crystal or an exit")
	}
	if quota > len(crystals) {
		report.problem(fmt.Sprintf("required_crystals is %d, but the map has %s: lower it or add some",
			quota, text.Count(len(crystals), "crystal")))
	}
	start, found := l.Start()
	if !found {
		return
	}
	reached := l.Reachable(start)
	l.checkPens(report, start, reached)
	cutOff := func(cells []Cell) []Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return reached[l.size.Index(c)] })
	}
	if lost := l.pelletsOutside(reached); len(lost) > 0 {
		report.problem(walledOff("pellet", lost), lost...)
	}
	if lost := cutOff(crystals); len(lost) > 0 && len(crystals)-len(lost) < quota {
		report.problem(walledOff("crystal", lost), lost...)
	}
	if lost := cutOff(exits); len(lost) > 0 && len(lost) == len(exits) {
		report.problem(walledOff("exit", lost), lost...)
	} else if len(lost) > 0 {
		report.warning(walledOff("exit", lost), lost...)
	}
}

// pelletsOutside returns the pellets on cells that are not marked as reached.
func (l *Level) pelletsOutside(reached []bool) (cells []Cell) {
	for i, letter := range l.letters {
		if !reached[i] && Letter(letter).Tile().IsPellet() {
			cells = append(cells, l.size.Cell(i))
		}
	}
	return cells
}

// RemoveUnreachablePellets turns the pellets that the player can't get to into floor, and returns their cells.
func (l *Level) RemoveUnreachablePellets() []Cell {
	start, found := l.Start()
	if !found {
		return nil
	}
	removed := l.pelletsOutside(l.Reachable(start))
	for _, cell := range removed {
		l.SetTile(cell, Floor)
	}
	return removed
}

func walledOff(what string, cells []Cell) string {
	if len(cells) == 1 {
		return fmt.Sprintf("the %s at %v is walled off: open a way to it", what, cells[0])
	}
	return fmt.Sprintf("%s are walled off, the first at %v: open a way to them", text.Count(len(cells), what), cells[0])
}

// Reachable marks, by Size.Index, the cells that the player could reach from
// start if no box or hole stood in the way. He can't walk on through an exit.
func (l *Level) Reachable(start Cell) []bool {
	reached, _ := l.flood(start, &playerEnters, nil)
	return reached
}

// For each letter, the steps that enter it when boxes and holes are ignored and the exits are open.
var playerEnters, ghostEnters = func() (player, ghost [256]DirSet) {
	for letter, tile := range tileOfLetter {
		player[letter], ghost[letter] = tileTable[tile].player, tileTable[tile].ghost
		if tile == Box || tile == Hole || tile == Exit {
			player[letter], ghost[letter] = everyDir, everyDir
		}
	}
	return player, ghost
}()

// flood marks the cells that can be walked to from start. If isGoal is given, it stops at the first cell for which that
// is true, and reports that it found one. Otherwise it doesn't go on through exits. It uses indexes for speed.
func (l *Level) flood(start Cell, enters *[256]DirSet, isGoal func(index int) bool) (reached []bool, found bool) {
	width, area := l.size.Width, l.size.Area()
	reached = make([]bool, area)
	reached[l.size.Index(start)] = true
	for pending := []int{l.size.Index(start)}; len(pending) > 0; {
		from := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if isGoal != nil && isGoal(from) {
			return reached, true
		}
		x := from % width
		onEdge := x == 0 || x == width-1 || from < width || from >= area-width
		for i, offset := range [...]int{-width, -1, width, 1} { // In the order of Dirs.
			d, to := Up+Dir(i), from+offset
			if onEdge {
				cell, ok := l.Next(l.size.Cell(from), d)
				if to = l.size.Index(cell); !ok {
					continue
				}
			}
			if letter := l.letters[to]; enters[letter].Has(d) && !reached[to] {
				reached[to] = true
				if isGoal != nil || tileOfLetter[letter] != Exit {
					pending = append(pending, to)
				}
			}
		}
	}
	return reached, false
}

func (l *Level) checkGhost(report *Report, i int, start Cell, known []AI) {
	ghost := l.Ghosts[i]
	at := ghost.Start
	if err := ghost.fits(l.size); err != nil {
		report.problem(fmt.Sprintf("the ghost at %v: %v", at, err))
		return
	}
	if ghost.AI != "" && !slices.Contains(known, ghost.AI) {
		report.problem(fmt.Sprintf("the ghost at %v has the unknown AI %s: use %s", at, text.Excerpt(string(ghost.AI)), text.Choices(known)), at)
	}
	if tile := l.Tile(at); !tile.HoldsGhost() && tile != Exit || tile == Player && at == start {
		report.problem(fmt.Sprintf("the ghost at %v starts on the %v there: move one of them", at, tile), at)
		return
	}
	if l.Tile(at) == Exit {
		report.warning(fmt.Sprintf("the ghost at %v starts on the exit and hides it", at), at)
	}
	if l.Mode == Puzzle && slices.ContainsFunc(l.Ghosts[:i], func(g Ghost) bool { return g.Start == at }) {
		report.problem(fmt.Sprintf("two ghosts start at %v: in a puzzle each needs its own cell", at), at)
	}
	l.checkRoute(report, ghost)
}

func (l *Level) checkRoute(report *Report, ghost Ghost) {
	route := fmt.Sprintf("the route of the patrol at %v", ghost.Start)
	for i, from := range ghost.Route {
		if to := ghost.Route[(i+1)%len(ghost.Route)]; from != to && from.Toward(to) == None {
			report.problem(fmt.Sprintf("%s is not straight from %v to %v: add a corner between them", route, from, to), from, to)
			return
		}
	}
	walk := ghost.Walk()
	if i := slices.IndexFunc(walk, func(c Cell) bool { return l.Tile(c) == Wall }); i >= 0 {
		report.problem(fmt.Sprintf("%s runs through the wall at %v: move a corner or the wall", route, walk[i]), walk[i])
		return
	}
	for i, from := range walk {
		to := walk[(i+1)%len(walk)]
		if arrow := l.Tile(to).Arrow(); arrow != None && from != to && arrow != from.Toward(to) {
			report.warning(fmt.Sprintf("%s meets the door at %v against its arrow: it will wait there", route, to), to)
			return
		}
	}
}

// checkPens warns of the ghosts that can reach neither the player's start nor any goal or exit that he can reach.
// It skips patrols with a route, which go where their author sent them.
func (l *Level) checkPens(report *Report, start Cell, reached []bool) {
	isWanted := func(i int) bool {
		tile := Letter(l.letters[i]).Tile()
		return i == l.size.Index(start) || reached[i] && (tile.IsGoal() || tile == Exit)
	}
	var penned []Cell
	for _, ghost := range l.Ghosts {
		if at := ghost.Start; len(ghost.Route) == 0 && l.Tile(at) != Wall {
			if _, isFree := l.flood(at, &ghostEnters, isWanted); !isFree {
				penned = append(penned, at)
			}
		}
	}
	const remedy = "put a ghost door (=) in its wall"
	if len(penned) == 1 {
		report.warning(fmt.Sprintf("the ghost at %v can never leave its pen: %s", penned[0], remedy), penned...)
	} else if len(penned) > 1 {
		report.warning(fmt.Sprintf("%s can never leave their pen, the first at %v: %s", text.Count(len(penned), "ghost"), penned[0], remedy), penned...)
	}
}
