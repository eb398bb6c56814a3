// Package race compares a game with a recording of another, at equal game time.
package race

import (
	"context"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
)

// Rival is all that a race needs of a recording: its score over its game time.
// It is stored with a saved game, which thus needs no other file to keep its rival.
type Rival struct {
	Name   string `json:"name"`
	Chosen bool   `json:"chosen,omitempty"` // The player asked for this race.
	Greedy bool   `json:"greedy,omitempty"`

	// From each of these milliseconds on, it had the score beside it. The last is its end.
	Millis []int64 `json:"millis,omitempty"`
	Scores []int   `json:"scores,omitempty"`
}

func (r *Rival) note(c *game.Campaign, ended bool) {
	if ended || c.Score != r.Final() {
		r.Millis, r.Scores = append(r.Millis, c.Tally.Time.Milliseconds()), append(r.Scores, c.Score)
	}
}

// Of plays a recording through, which takes a while for a long one.
func Of(name string, recording replay.Recording) *Rival {
	r := &Rival{Name: name}
	for playback := replay.NewPlayback(recording); !playback.Done(); {
		playback.Step()
		r.note(playback.Campaign, playback.Done())
	}
	return r
}

// Figure returns the rival of whom only the final score is known.
func Figure(name string, score int) *Rival {
	return &Rival{Name: name, Chosen: true, Millis: []int64{0}, Scores: []int{score}}
}

// Greedy works out the game of the greedy player, whom a newcomer can beat. It returns nil if ctx ends first.
func Greedy(ctx context.Context, from variant.Source, seed uint64) *Rival {
	const longest = time.Hour // He could go on for days through a pack with no ghosts.
	r, player := &Rival{Name: "GREEDY", Greedy: true}, autopilot.NewGreedy(seed)
	played := replay.Players{PacMan: replay.Autopilot}.Start(from, seed).Campaign
	for ended := false; !ended; played.Advance() {
		if ctx.Err() != nil {
			return nil
		}
		played.Play(played.Ask(player))
		ended = played.Over() || played.Tally.Time >= longest
		r.note(played, ended)
	}
	return r
}

// Stored returns what a saved game keeps of it. The greedy player's game can be worked out again, and may be very long.
func (r *Rival) Stored() *Rival {
	if r != nil && r.Greedy {
		return &Rival{Name: r.Name, Greedy: true}
	}
	return r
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
