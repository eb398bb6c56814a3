// Package race compares a game with a recording of another, at equal game time.
package race

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/record/replay"
	"pacmaze/internal/text"
)

// Rival is all that a race needs of a recording: its score over its game time.
// It is stored with a saved game, which thus needs no other file to keep its rival.
type Rival struct {
	Name   string `json:"name"`
	Chosen bool   `json:"chosen,omitempty"` // The player asked for this race.

	// From each of these milliseconds on, it had the score beside it. The last is its end.
	Millis []int64 `json:"millis,omitempty"`
	Scores []int   `json:"scores,omitempty"`
}

// Of returns a played game as a rival.
func Of(name string, played replay.Playthrough) *Rival {
	r := &Rival{Name: name}
	for i, step := range played.Timeline {
		if step.Score != r.Final() || i == len(played.Timeline)-1 {
			r.Millis = append(r.Millis, step.Time.Milliseconds())
			r.Scores = append(r.Scores, step.Score)
		}
	}
	return r
}

// Figure returns the rival of whom only the final score is known.
func Figure(name string, score int) *Rival {
	return &Rival{Name: name, Chosen: true, Millis: []int64{0}, Scores: []int{score}}
}

// At returns its score at a moment of game time. Once it has finished, that is the final one.
func (r *Rival) At(moment time.Duration) int {
	passed, _ := slices.BinarySearch(r.Millis, moment.Milliseconds()+1)
	if passed = min(passed, len(r.Scores)); passed == 0 {
		return 0
	}
	return r.Scores[passed-1]
}

// Length returns its game time.
func (r *Rival) Length() time.Duration {
	if len(r.Millis) == 0 {
		return 0
	}
	return time.Duration(r.Millis[len(r.Millis)-1]) * time.Millisecond
}

// Final returns the score that it ended with.
func (r *Rival) Final() int { return r.At(r.Length()) }

// Split is how a race stood when the player cleared a maze, or ended the game in it.
type Split struct {
	Maze int
	Time time.Duration
	Gap  int // The player's lead.
}

// Comparison is a finished race.
type Comparison struct {
	Rival, Player *Rival
	Splits        []Split
}

// Compare sets the player's finished game against a rival.
func Compare(played replay.Playthrough, rival *Rival) Comparison {
	result := Comparison{Rival: rival, Player: Of("", played)}
	for i, step := range played.Timeline {
		if step.Cleared || i == len(played.Timeline)-1 {
			result.Splits = append(result.Splits, Split{step.Maze, step.Time, step.Score - rival.At(step.Time)})
		}
	}
	return result
}

// Margin is the player's lead once both have finished.
func (r Comparison) Margin() int { return r.Player.Final() - r.Rival.Final() }

// Turn returns the index of the split in which the winner gained most.
// It is len(Splits) if that was after the player's game had ended.
func (r Comparison) Turn() (index int) {
	before, most := 0, 0
	for i, split := range append(slices.Clip(r.Splits), Split{Gap: r.Margin()}) {
		if gain := (split.Gap - before) * cmp.Compare(r.Margin(), 0); gain > most {
			index, most = i, gain
		}
		before = split.Gap
	}
	return index
}

// Verdict tells the player of a name who won, and where.
func (r Comparison) Verdict(player string) string {
	rival, subject := r.Rival.Name, r.Rival.Name
	if rival == player {
		rival, subject = "your old run", "Your old run"
	}
	verdict, where := fmt.Sprintf("You beat %s by %d", rival, r.Margin()), ": won in maze %d."
	if r.Margin() == 0 {
		return "A dead heat with " + rival + "."
	} else if r.Margin() < 0 {
		verdict, where = fmt.Sprintf("%s wins by %d", subject, -r.Margin()), ": lost in maze %d."
	}
	switch turn, longer := r.Turn(), r.Rival.Length()-r.Player.Length(); {
	case r.Rival.Length() == 0: // A mere figure was nowhere in any maze.
	case turn == len(r.Splits):
		return verdict + ", lasting " + text.Clock(int((longer + time.Second - 1).Seconds())) + " longer."
	case len(r.Splits) > 1:
		return verdict + fmt.Sprintf(where, r.Splits[turn].Maze)
	}
	return verdict + "."
}
