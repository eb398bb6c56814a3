package generator

import (
	"context"
	"fmt"
	"strings"

	"pacmaze/internal/puzzle/generator/chase"
	"pacmaze/internal/puzzle/generator/depot"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/generator/tight"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// compact holds the styles that are tuned as a sketch.
var compact = map[spec.Style]sketch.Style{spec.Tight: tight.Style, spec.Depot: depot.Style, spec.Chase: chase.Style}

// StyleFor returns the style with which to Fill a level if its author names none: Tight
// where there is open floor and no puzzle yet, and else Halls, which only adds. So it is
// Halls too for a part of a map that has pellets or ghosts to lose.
func StyleFor(level *levels.Level, area *plane.Area) spec.Style {
	whole := plane.Whole(level.Size())
	if area == nil {
		area = &whole
	}
	site, err := sketch.NewSite(level, *area)
	if err != nil || !site.HasOpenFloor(levels.Size{Width: 6, Height: 5}) || *area != whole && IsGame(level) {
		return spec.Halls
	}
	return spec.Tight
}

func generateCompact(ctx context.Context, size levels.Size, o spec.Options) (spec.Board, error) {
	var site *sketch.Site
	if size != (levels.Size{}) {
		site = sketch.SolidSite(size)
	}
	board, err := build(ctx, site, o)
	for _, pass := range board.Passes {
		pass.Level.Author, pass.Level.Title = author, title(o)
	}
	return board, err
}

func title(o spec.Options) string {
	return fmt.Sprint(strings.ToUpper(string(o.Style[:1])), o.Style[1:], " ", o.Difficulty, " ", o.Seed)
}

func fillCompact(ctx context.Context, level *levels.Level, area plane.Area, o spec.Options) (spec.Board, error) {
	site, err := sketch.NewSite(level, area)
	if err != nil {
		return spec.Board{}, err
	}
	board, err := build(ctx, site, o)
	if site.Cleared {
		board.Note = sketch.ClearedNote
	}
	return board, err
}

func build(ctx context.Context, site *sketch.Site, o spec.Options) (spec.Board, error) {
	return compact[o.Style].Build(ctx, site, o.Difficulty, dice.New(o.Seed, fmt.Sprint(o.Style, " ", o.Difficulty)))
}
