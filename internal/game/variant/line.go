package variant

import (
	"fmt"
	"strconv"
	"strings"

	"pacmaze/internal/text"
)

// ShareLine is the one-line summary of a run that players send each other, such as "Pacmaze endless, seed 7: 8120 points,
// 3 mazes, 4:10". Its game and seed let a friend play the same mazes.
type ShareLine struct {
	Variant *Variant
	Seed    uint64
	Score   int

	Mazes, Seconds, Streak int // ParseShareLine leaves these out.
}

func (l ShareLine) String() string {
	name := fmt.Sprint(l.Variant.Kind, ", seed ", l.Seed) // Even for a week, since programs read this line.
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

// linePattern captures the game, a date or a seed, and the score.
var linePattern = text.Pattern(`^(?:pacmaze +)?([a-z]*?)[ ,]*(?:seed *)?(\d{4}-\d\d-\d\d|\d+)` +
	`(?::(?: *(\d+) point)?.*)?$`)

// ParseShareLine reads a ShareLine, or only its start: a seed or a date, with or without the name of a game. For a seed
// with no name, the game is the one given as usual.
func ParseShareLine(typed string, usual *Variant) (line ShareLine, ok bool) {
	parts := linePattern().FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts == nil {
		return line, false
	}
	name, digits, score := parts[1], parts[2], parts[3]
	line.Variant = usual
	if strings.Contains(digits, "-") {
		line.Variant = DailyKind.Variant()
	} else if name != "" {
		line.Variant = Kind(name).Variant()
	}
	seed, err := strconv.ParseUint(strings.ReplaceAll(digits, "-", ""), 10, 64)
	line.Seed = seed
	line.Score, _ = strconv.Atoi(score) // A bare seed has none.
	return line, err == nil && line.Variant.BuiltIn() && line.Variant.CheckSeed(seed) == nil
}
