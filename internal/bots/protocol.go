package bots

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

const protocolVersion = 1

// Role is the side that a bot plays.
type Role string

// The roles.
const (
	PacMan Role = "pacman"
	Ghosts Role = "ghosts"
)

// The messages. Programs rely on these names.
type (
	levelMessage struct {
		Type     string          `json:"type"`
		Protocol int             `json:"protocol"`
		Role     Role            `json:"role"`
		Seed     uint64          `json:"seed"`
		Number   int             `json:"number"`
		Level    json.RawMessage `json:"level"`
		StepMS   int64           `json:"step_ms"`
	}
	stepMessage struct {
		Type    string        `json:"type"`
		Tick    int           `json:"tick"`
		Player  [2]int        `json:"player"`
		Facing  string        `json:"facing"`
		Options string        `json:"options"`
		Score   int           `json:"score"`
		Lives   int           `json:"lives"`
		Power   int           `json:"power"`
		Ghosts  []ghostReport `json:"ghosts"`
		Changed []change      `json:"changed"`
		*game.BlitzReport
	}
	ghostReport struct {
		At      [2]int `json:"at"`
		Edible  bool   `json:"edible"`
		Eaten   bool   `json:"eaten"`
		Options string `json:"options"`
	}
	change struct {
		At   [2]int `json:"at"`
		Tile string `json:"tile"`
	}
	endMessage struct {
		Type   string      `json:"type"`
		Result game.Status `json:"result"`
		Score  int         `json:"score"`
	}
)

func appendMessage[M levelMessage | stepMessage | endMessage](lines []byte, message M) []byte {
	encoded, _ := json.Marshal(message) // A level is valid JSON, and the rest is numbers and strings.
	return append(append(lines, encoded...), '\n')
}

func pair(c levels.Cell) [2]int { return [2]int{c.X, c.Y} }

// sentState is what a bot has been told of the game, so that only changes need be sent.
type sentState struct {
	number int // Of the level, or 0 before the first.
	tiles  []levels.Tile
}

// update returns the lines that bring a bot up to date, and ask it for a step.
func (k *sentState) update(s *game.State, spec Spec) (lines []byte) {
	level := s.Level()
	if k.number != s.Number() {
		k.number = s.Number()
		k.tiles = k.tiles[:0]
		for _, tile := range level.Cells() {
			k.tiles = append(k.tiles, tile)
		}
		lines = appendMessage(lines, levelMessage{
			"level", protocolVersion, spec.Role, s.Seed(), s.Number(),
			level.WithoutSolution().Encode(levels.JSON), cmp.Or(spec.StepTime, shortestTick(s)).Milliseconds(),
		})
	}
	step := stepMessage{
		"step", s.Ticks, pair(s.Player), game.DirLetters(levels.DirSet(0).With(s.Facing)), game.DirLetters(s.LegalMoves()),
		s.Score, s.Lives, s.Power, make([]ghostReport, len(s.Ghosts)), []change{}, s.BlitzReport(),
	}
	for i, ghost := range s.Ghosts {
		step.Ghosts[i] = ghostReport{pair(ghost.At), ghost.Edible, ghost.Eaten, game.DirLetters(s.LegalGhostMoves(i))}
	}
	for i, tile := range s.Tiles() {
		if tile != k.tiles[i] && tile.Token() != k.tiles[i].Token() {
			k.tiles[i] = tile
			step.Changed = append(step.Changed, change{pair(level.Size().Cell(i)), tile.Token()})
		}
	}
	return appendMessage(lines, step)
}

// shortestTick is the least time that a step of this level can take. Only in BLITZ does that vary, with the heat.
func shortestTick(s *game.State) time.Duration {
	hottest := *s
	hottest.Blitz.Heat = game.MostHeat
	return hottest.Tick()
}

// Answer is a bot's moves for one step.
type Answer struct {
	role  Role
	moves game.Moves
}

// Steer makes an answer a game.Controller. The zero value orders nothing.
func (a Answer) Steer(_ *game.State, orders *game.Orders) {
	if a.role == PacMan {
		orders.Player = a.moves[0]
	} else {
		copy(orders.Ghosts, a.moves)
	}
}

func parseAnswer(line string, role Role, ghosts int) (Answer, error) {
	moves, err := game.ParseMoves(line, levels.Arcade)
	var wanted string
	switch {
	case role == PacMan && (err != nil || len(moves) != 1):
		wanted = "one letter of udlr._!"
	case role == Ghosts && (err != nil || len(moves) != ghosts || strings.ContainsAny(line, "_!")):
		wanted = text.Count(ghosts, "letter") + " of udlr. (one for each ghost)"
	default:
		return Answer{role, moves}, nil
	}
	if err != nil {
		wanted += " (standard error is for notes)"
	}
	return Answer{}, fmt.Errorf("answered %s, not %s", text.Excerpt(strings.TrimSpace(line)), wanted)
}
