package generator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/generator/chase"
	"pacmaze/internal/generator/depot"
	"pacmaze/internal/generator/dice"
	"pacmaze/internal/generator/sketch"
	"pacmaze/internal/generator/tight"
	"pacmaze/internal/plane"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// The styles.
const (
	Tight Style = "tight"
	Depot Style = "depot"
	Chase Style = "chase"
	Halls Style = "halls"
)

// compact holds the styles that are tuned as a sketch.
var compact = map[Style]sketch.Style{Tight: tight.Style, Depot: depot.Style, Chase: chase.Style}

// Styles lists the styles, in the order in which to offer them.
func Styles() []Style { return []Style{Tight, Depot, Chase, Halls} }

// Summary says in a few words what a style is.
func Summary(style Style) string {
	return map[Style]string{
		Tight: "a few boxes in each other's way",
		Depot: "a field of boxes, to cross and to harvest",
		Chase: "ghosts to time, to lure and to trap",
		Halls: "wide rooms and long hauls",
	}[style]
}

// ParseStyle reads a style's name, in either case.
func ParseStyle(s string) (Style, error) {
	style := Style(strings.ToLower(strings.TrimSpace(s)))
	if !slices.Contains(Styles(), style) {
		return "", fmt.Errorf("there is no style %s: use %s", text.Excerpt(s), text.Choices(Styles()))
	}
	return style, nil
}

// StyleFor returns the style with which to Fill a level if its author names none: Tight
// where there is open floor and no puzzle yet, and else Halls, which only adds. So it is
// Halls too for a part of a map that has pellets or ghosts to lose.
func StyleFor(level *levels.Level, area *plane.Area) Style {
	whole := plane.Whole(level.Size())
	if area == nil {
		area = &whole
	}
	site, err := sketch.Survey(level, *area)
	if err != nil || !site.HasOpenFloor(levels.Size{Width: 6, Height: 5}) || *area != whole && site.Cleared {
		return Halls
	}
	return Tight
}

func generateCompact(ctx context.Context, size levels.Size, o Options) (Board, error) {
	var site *sketch.Site
	if size != (levels.Size{}) {
		site = sketch.Rock(size)
	}
	board, err := build(ctx, site, o)
	title := fmt.Sprint(strings.ToUpper(string(o.Style[:1])), o.Style[1:], " ", o.Difficulty, " ", o.Seed)
	for _, pass := range board.Passes {
		pass.Level.Author, pass.Level.Title = author, title
	}
	return board, err
}

func fillCompact(ctx context.Context, level *levels.Level, area plane.Area, o Options) (Board, error) {
	site, err := sketch.Survey(level, area)
	if err != nil {
		return Board{}, err
	}
	board, err := build(ctx, site, o)
	if site.Cleared {
		board.Note = "the map's own pellets and ghosts taken off"
	}
	return board, err
}

func build(ctx context.Context, site *sketch.Site, o Options) (Board, error) {
	return compact[o.Style].Build(ctx, site, o.Difficulty, dice.New(o.Seed, fmt.Sprint(o.Style, " ", o.Difficulty)))
}
