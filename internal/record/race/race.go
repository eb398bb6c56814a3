// Package race compares two games at equal game time.
//
// A [Rival] is all that a race needs of a played game: its score over time and, to draw it on the board,
// where its Pac-Man was. [Compare] sets two finished games against each other, maze by maze.
package race

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Rival is one side of a race. Its JSON is stored in a saved game and in the replay
// of a chosen race, so that neither needs the rival's own replay.
type Rival struct {
	Name   string `json:"name"`
	Chosen bool   `json:"chosen,omitempty"` // The player asked for this race.

	// From Millis[i] milliseconds of game time on, the score was Scores[i]. The last pair is the end of the game.
	Millis []int64 `json:"millis,omitempty"`
	Scores []int   `json:"scores,omitempty"`
	// Path is empty for a rival who is not drawn on the board.
	Path Path `json:"path,omitempty"`
}

// Position is where Pac-Man was after a tick. Its fields have fixed sizes, because a Path is stored in binary.
type Position struct {
	Millis     uint32
	Maze, X, Y uint16
	Facing     levels.Dir
}

// Time returns the game time at the end of the tick.
func (p Position) Time() time.Duration { return time.Duration(p.Millis) * time.Millisecond }

// Cell returns Pac-Man's cell.
func (p Position) Cell() levels.Cell { return levels.Cell{X: int(p.X), Y: int(p.Y)} }

// Path has a Position for every tick of a game. Its JSON is the positions in little-endian binary, as base64.
type Path []Position

// MarshalJSON implements json.Marshaler.
func (p Path) MarshalJSON() ([]byte, error) {
	packed, _ := binary.Append(nil, binary.LittleEndian, p) // Fields of fixed size always encode.
	return json.Marshal(packed)
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *Path) UnmarshalJSON(data []byte) error {
	var packed []byte
	if err := json.Unmarshal(data, &packed); err != nil {
		return err
	}
	*p = make(Path, len(packed)/binary.Size(Position{}))
	_, err := binary.Decode(packed, binary.LittleEndian, *p)
	*p = slices.DeleteFunc(*p, func(at Position) bool { return at.Facing > levels.Right }) // The file was edited.
	return err
}

// TickAt returns the index of the tick that is under way at a moment, or len(p) if the game has ended by then.
func (p Path) TickAt(moment time.Duration) int {
	i, _ := slices.BinarySearchFunc(p, moment.Truncate(time.Millisecond), func(at Position, t time.Duration) int {
		return cmp.Compare(at.Time(), t)
	})
	return i
}

// ScoreOnly returns a chosen rival of whom only the final score is known.
func ScoreOnly(name string, score int) *Rival {
	return &Rival{Name: name, Chosen: true, Millis: []int64{0}, Scores: []int{score}}
}

// At returns the score at a moment of game time. After the end of the game, that is the final score.
func (r *Rival) At(moment time.Duration) int {
	passed, _ := slices.BinarySearch(r.Millis, moment.Milliseconds()+1)
	if passed = min(passed, len(r.Scores)); passed == 0 {
		return 0
	}
	return r.Scores[passed-1]
}

// Length returns how long the game lasted, in game time.
func (r *Rival) Length() time.Duration {
	if len(r.Millis) == 0 {
		return 0
	}
	return time.Duration(r.Millis[len(r.Millis)-1]) * time.Millisecond
}

// Final returns the score that the game ended with.
func (r *Rival) Final() int { return r.At(r.Length()) }

// Split is how a race stood when the player cleared a maze, or ended the game in it.
type Split struct {
	Maze int
	Time time.Duration
	Gap  int // The player's lead in points.
}

// Comparison is a finished race.
type Comparison struct {
	Player, Rival *Rival
	Splits        []Split
	// Deciding is the index of the split in whose maze the lead changed for the last time.
	// It is len(Splits) if that was after the player's game had ended.
	Deciding int
}

// Compare sets the player's finished game, which must have its Path, against a rival's.
func Compare(player, rival *Rival) Comparison {
	c := Comparison{Player: player, Rival: rival}
	for i, at := range player.Path {
		if i == len(player.Path)-1 || player.Path[i+1].Maze != at.Maze {
			c.Splits = append(c.Splits, Split{Maze: int(at.Maze), Time: at.Time(), Gap: c.gapAt(at.Time())})
		}
	}
	decided := c.lastLeadChange()
	for c.Deciding < len(c.Splits) && c.Splits[c.Deciding].Time < decided {
		c.Deciding++
	}
	return c
}

func (c Comparison) gapAt(moment time.Duration) int { return c.Player.At(moment) - c.Rival.At(moment) }

// lastLeadChange returns when the winner went ahead, never to fall behind again. Drawing level changes nothing.
func (c Comparison) lastLeadChange() (changed time.Duration) {
	moments := slices.Concat(c.Player.Millis, c.Rival.Millis)
	slices.Sort(moments)
	leader := 0 // 1 for the player, and -1 for the rival.
	for _, millis := range moments {
		moment := time.Duration(millis) * time.Millisecond
		if ahead := cmp.Compare(c.gapAt(moment), 0); ahead != 0 && ahead != leader {
			leader, changed = ahead, moment
		}
	}
	return changed
}

// Margin is the player's lead once both have finished.
func (c Comparison) Margin() int { return c.Player.Final() - c.Rival.Final() }

// Verdict says who won, and where. A rival who has the player's name is called "your old run".
func (c Comparison) Verdict(playerName string) string {
	rival, subject := c.Rival.Name, c.Rival.Name
	if rival == playerName {
		rival, subject = "your old run", "Your old run"
	}
	verdict, where := fmt.Sprintf("You beat %s by %d", rival, c.Margin()), ": won in maze %d."
	if c.Margin() == 0 {
		return "A dead heat with " + rival + "."
	} else if c.Margin() < 0 {
		verdict, where = fmt.Sprintf("%s wins by %d", subject, -c.Margin()), ": lost in maze %d."
	}
	switch {
	case c.Rival.Length() == 0: // Only the rival's final score is known, so no maze can be named.
	case c.Deciding == len(c.Splits):
		longer := c.Rival.Length() - c.Player.Length()
		return verdict + ", lasting " + text.Clock(int((longer + time.Second - 1).Seconds())) + " longer."
	case len(c.Splits) > 1:
		return verdict + fmt.Sprintf(where, c.Splits[c.Deciding].Maze)
	}
	return verdict + "."
}
