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
	for i := range l.Ghosts {
		l.checkGhost(&report, i, known)
	}
	return report
}

// checkExtras points out an unknown key that is all but one of ours.
func (l *Level) checkExtras(report *Report) {
	stem := strings.NewReplacer("_", "", "-", "", " ", "", "s", "", "ou", "o").Replace
	ours, told := map[string]Key{}, map[string]bool{}
	for _, key := range Keys() {
		ours[stem(string(key))] = key
	}
	for _, e := range l.extras {
		if key, isNear := ours[stem(string(foldKey(e.key)))]; isNear && !told[e.key] {
			told[e.key] = true
			report.warning(fmt.Sprintf("the key %s has no effect: did you mean %s?", text.Excerpt(e.key), key))
		}
	}
}

func (l *Level) checkGoals(report *Report) {
	var pellets []Cell
	for cell, tile := range l.Cells() {
		if tile.IsPellet() {
			pellets = append(pellets, cell)
		}
	}
	crystals, exits, quota := l.Find(Crystal), l.Find(Exit), l.Quota()
	if len(pellets) == 0 && quota == 0 && len(exits) == 0 {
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
	if lost := cutOff(pellets); len(lost) > 0 {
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

func walledOff(what string, cells []Cell) string {
	if len(cells) == 1 {
		return fmt.Sprintf("the %s at %v is walled off: open a way to it", what, cells[0])
	}
	return fmt.Sprintf("%s are walled off, the first at %v: open a way to them", text.Count(len(cells), what), cells[0])
}

// Reachable marks, by Size.Index, the cells that the player could reach from
// start if no box or hole stood in the way. A way ends at an exit.
func (l *Level) Reachable(start Cell) []bool {
	reached := make([]bool, l.size.Area())
	reached[l.size.Index(start)] = true
	for pending := []Cell{start}; len(pending) > 0; {
		from := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, d := range Dirs() {
			to, ok := l.Next(from, d)
			if !ok || reached[l.size.Index(to)] {
				continue
			}
			switch tile := l.Tile(to); {
			case tile == Exit:
				reached[l.size.Index(to)] = true
			case tile == Box || tile == Hole || tile.Admits(d):
				reached[l.size.Index(to)] = true
				pending = append(pending, to)
			}
		}
	}
	return reached
}

func (l *Level) checkGhost(report *Report, i int, known []AI) {
	ghost := l.Ghosts[i]
	at := ghost.Start
	if err := ghost.fits(l.size); err != nil {
		report.problem(fmt.Sprintf("the ghost at %v: %v", at, err))
		return
	}
	if ghost.AI != "" && !slices.Contains(known, ghost.AI) {
		report.problem(fmt.Sprintf("the ghost at %v has the unknown AI %s: use %s", at, text.Excerpt(string(ghost.AI)), text.Choices(known)), at)
	}
	start, _ := l.Start()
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
