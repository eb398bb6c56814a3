package variant

import (
	"fmt"
	"strconv"
	"strings"

	"pacmaze/internal/text"
)

// Line is the one-line summary of a run that players send each other, such as "Pacmaze endless, seed 7: 8120 points,
// 3 mazes, 4:10". Its game and seed let a friend play the same mazes.
type Line struct {
	Variant *Variant
	Seed    uint64
	Score   int

	Mazes, Seconds, Streak int // ParseLine leaves these out.
}

func (l Line) String() string {
	name := fmt.Sprint(l.Variant.Kind, ", ", l.Variant.ShowSeed(l.Seed))
	figures := []string{text.Count(l.Score, "point")}
	if l.Variant.Period != nil && l.Variant.Period.Only {
		name = fmt.Sprint(l.Variant.Kind, " ", l.Variant.ShowSeed(l.Seed))
	}
	if l.Variant.Mazes == Unending {
		figures = append(figures, text.Count(l.Mazes, "maze"))
	} else if l.Variant.Mazes > 1 {
		figures = append(figures, fmt.Sprintf("%d/%d mazes", l.Mazes, l.Variant.Mazes))
	}
	figures = append(figures, text.Clock(l.Seconds))
	if l.Streak > 1 {
		figures = append(figures, fmt.Sprint("streak ", l.Streak))
	}
	return fmt.Sprintf("Pacmaze %s: %s", name, strings.Join(figures, ", "))
}

// linePattern captures the game, a date or a seed, a week and its year, and the score.
var linePattern = text.Pattern(`^(?:pacmaze +)?([a-z]*?)[ ,]*` +
	`(?:(?:seed *)?(\d{4}-\d\d-\d\d|\d+)|week +(\d\d?) +of +(\d{4}))` +
	`(?::(?: *(\d+) point)?.*)?$`)

// ParseLine reads a Line, or only its start: a seed, a date or a week, with or without the name of a game.
// A seed with no name is one of the game usual.
func ParseLine(typed string, usual *Variant) (line Line, ok bool) {
	parts := linePattern().FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts == nil {
		return line, false
	}
	name, digits, weekNumber, year, score := parts[1], parts[2], parts[3], parts[4], parts[5]
	line.Variant = usual
	switch {
	case strings.Contains(digits, "-"):
		line.Variant, digits = DailyKind.Variant(), strings.ReplaceAll(digits, "-", "")
	case year != "":
		line.Variant, digits = BlitzKind.Variant(), fmt.Sprintf("%s%02s", year, weekNumber)
	case name != "":
		line.Variant = Kind(name).Variant()
	}
	seed, err := strconv.ParseUint(digits, 10, 64)
	line.Seed = seed
	line.Score, _ = strconv.Atoi(score) // A bare seed has none.
	if _, isWeek := week.Start(seed); year != "" && (!isWeek || name != "" && Kind(name) != BlitzKind) {
		return line, false
	}
	return line, err == nil && line.Variant.BuiltIn() && line.Variant.CheckSeed(seed) == nil
}
