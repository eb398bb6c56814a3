package levels

import (
	"errors"
	"fmt"

	"pacmaze/internal/text"
)

const ghostExample = `{"ai": "chaser", "at": [5, 2]}`

func parseJSONGhosts(list jsonValue, size Size) ([]Ghost, error) {
	if !list.isArray() {
		return nil, list.fault(fmt.Errorf(`"ghosts" must be a list, such as [%s]`, ghostExample))
	}
	var ghosts []Ghost
	for i, object := range list.children(MaxGhosts) {
		if i == MaxGhosts {
			return nil, object.fault(errTooManyGhosts)
		}
		ghost, err := parseJSONGhost(object)
		if err != nil {
			return nil, err
		}
		if err := ghost.fits(size); err != nil {
			return nil, object.fault(err)
		}
		ghosts = append(ghosts, ghost)
	}
	return ghosts, nil
}

func parseJSONGhost(object jsonValue) (Ghost, error) {
	var ghost Ghost
	if !object.isObject() {
		return ghost, object.fault(fmt.Errorf("a ghost must be an object, such as %s", ghostExample))
	}
	ours, extras, err := sortMembers(object, []Key{keyAI, keyAt, keyRoute})
	if err != nil {
		return ghost, err
	}
	ghost.extras = extras
	if route, found := ours[keyRoute]; found {
		if ghost.Route, err = parseJSONRoute(route); err != nil {
			return ghost, err
		}
	}
	if ai, found := ours[keyAI]; found {
		if ghost.AI, err = parseAI(ai.scalar()); err != nil {
			return ghost, ai.fault(err)
		}
	} else if len(ghost.Route) > 0 {
		ghost.AI = Patrol
	}
	at, placed := ours[keyAt]
	switch {
	case placed:
		if ghost.Start, err = parseJSONCell(at); err != nil {
			return ghost, err
		}
		if len(ghost.Route) > 0 && ghost.Route[0] != ghost.Start {
			return ghost, at.fault(errors.New(`a patrol starts on its route's first corner: leave "at" out`))
		}
	case len(ghost.Route) > 0:
		ghost.Start = ghost.Route[0]
	default:
		return ghost, object.fault(fmt.Errorf(`this ghost has no place: give it "at" or "route", as in %s`, ghostExample))
	}
	return ghost, nil
}

func parseJSONRoute(route jsonValue) ([]Cell, error) {
	if !route.isArray() {
		return nil, route.fault(errors.New(`"route" must be a list of corners, such as [[2, 2], [4, 2]]`))
	}
	var corners []Cell
	for _, corner := range route.children(maxCorners) {
		cell, err := parseJSONCell(corner)
		if err != nil {
			return nil, err
		}
		corners = append(corners, cell)
	}
	return corners, nil
}

func parseJSONCell(pair jsonValue) (Cell, error) {
	if pair.isArray() {
		if parts := pair.children(2); len(parts) == 2 {
			x, okX := wholeNumber(parts[0].scalar())
			y, okY := wholeNumber(parts[1].scalar())
			if okX && okY {
				return Cell{x, y}, nil
			}
		}
	}
	return Cell{}, pair.fault(fmt.Errorf("%s is not a cell: write [column, row], as in [5, 2]", text.Excerpt(pair.raw())))
}

// parseGhostExtras reads the unknown keys that end a .pac "ghost:" line.
func parseGhostExtras(object string) ([]extra, error) {
	root, err := parseJSONDocument(object)
	if err == nil {
		ours, extras, err := sortMembers(root, []Key{keyAI, keyAt, keyRoute})
		if err == nil && len(ours) == 0 {
			return extras, nil
		}
	}
	return nil, fmt.Errorf("%s is neither a cell nor a JSON object of further keys", text.Excerpt(object))
}
