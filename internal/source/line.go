package source

import (
	"fmt"
	"strconv"
	"strings"

	"pacmaze/internal/text"
)

// Line is a run of a built-in game in a few words, to pass on. It has all that a friend needs to play the same.
type Line struct {
	Game  *Game
	Seed  uint64
	Score int

	Mazes, Seconds, Streak int // ParseLine leaves these out.
}

func (l Line) String() string {
	name, figures := fmt.Sprint(l.Game.Kind, ", seed ", l.Seed), []string{text.Count(l.Score, "point")}
	if l.Game.Period != nil && l.Game.Period.Only {
		name = fmt.Sprint(l.Game.Kind, " ", l.Game.ShowSeed(l.Seed))
	}
	if l.Game.Mazes == Unending {
		figures = append(figures, text.Count(l.Mazes, "maze"))
	} else if l.Game.Mazes > 1 {
		figures = append(figures, fmt.Sprintf("%d/%d mazes", l.Mazes, l.Game.Mazes))
	}
	figures = append(figures, text.Clock(l.Seconds))
	if l.Streak > 1 {
		figures = append(figures, fmt.Sprint("streak ", l.Streak))
	}
	return fmt.Sprintf("Pacmaze %s: %s", name, strings.Join(figures, ", "))
}

var linePattern = text.Pattern(`^(?:pacmaze +)?([a-z]*?)[ ,]*(?:seed *)?(\d{4}-\d\d-\d\d|\d+)(?::(?: *(\d+) point)?.*)?$`)

// ParseLine reads a Line, or only its start: a seed or a date, with or without the name of a game.
func ParseLine(typed string, usual *Game) (line Line, ok bool) {
	parts := linePattern().FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts == nil {
		return line, false
	}
	line.Game = usual
	if strings.Contains(parts[2], "-") {
		line.Game = DailyKind.Game()
	} else if parts[1] != "" {
		line.Game = Kind(parts[1]).Game()
	}
	seed, err := strconv.ParseUint(strings.ReplaceAll(parts[2], "-", ""), 10, 64)
	line.Seed = seed
	line.Score, _ = strconv.Atoi(parts[3]) // A bare seed has none.
	return line, err == nil && line.Game.BuiltIn() && line.Game.CheckSeed(seed) == nil
}
