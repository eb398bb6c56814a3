package race

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/text"
)

// Split is how a race stood when the player cleared a maze, or ended the game in it.
type Split struct {
	Maze int
	Time time.Duration
	Gap  int // The player's lead.
}

// Result is a finished race.
type Result struct {
	Rival, Player *Rival
	Splits        []Split
}

// Finish plays the player's own recording through, against a rival.
func Finish(played replay.Recording, rival *Rival) Result {
	result := Result{Rival: rival, Player: &Rival{}}
	for p := replay.NewPlayback(played); !p.Done(); {
		p.Step()
		result.Player.note(p.Campaign, p.Done())
		if p.Result == game.Won || p.Done() {
			result.Splits = append(result.Splits, Split{p.Number(), p.Tally.Time, p.Score - rival.At(p.Tally.Time)})
		}
	}
	return result
}

// Margin is the player's lead once both have finished.
func (r Result) Margin() int { return r.Player.Final() - r.Rival.Final() }

// Turn returns the index of the split in which the winner gained most.
// It is len(Splits) if that was after the player's game had ended.
func (r Result) Turn() (index int) {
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
func (r Result) Verdict(player string) string {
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
