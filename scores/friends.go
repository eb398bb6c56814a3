package scores

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/scores/store"
)

// friendsNote is a friend's run as it is stored. It has a topic of its own, so no table or total of the player's sees it.
type friendsNote struct {
	Run
	Level int    `json:"level"`
	Code  string `json:"code"`
}

func friendsTopic(of variant.Category) string { return "friend/" + string(of) }

// FriendsRun describes the game that a run code played as.
func FriendsRun(played replay.Recording, code string, now time.Time) Run {
	playback := replay.NewPlayback(played)
	playback.Seek(len(played.Inputs))
	run := NewRun(played, playback.Tally, now)
	run.Name, run.Code = played.Cast.Name, code
	run.ID += fmt.Sprintf("-%x", run.Name)
	return run
}

// AddFriendRun returns the change that lists a friend's run.
func (r Run) AddFriendRun() store.Change {
	encoded, _ := json.Marshal(friendsNote{r, r.Level, r.Code}) // Numbers, text and a date always encode.
	return store.PutNote(friendsTopic(r.Table), r.ID, encoded)
}

// IsOwn reports whether a friend's run is the player's own code come back.
func (b Book) IsOwn(run Run) bool {
	return slices.ContainsFunc(b.runs[run.Table], func(own *Run) bool {
		return own.Name == run.Name && own.Seed == run.Seed && own.Figures == run.Figures
	})
}

// friendsRuns returns all those of a game, the best first.
func (b Book) friendsRuns(of variant.Category) (runs []Run) {
	for id, stored := range b.Notes(friendsTopic(of)) {
		var note friendsNote
		if json.Unmarshal(stored, &note) == nil && note.Code != "" {
			note.ID, note.Run.Level, note.Run.Code = id, note.Level, note.Code
			runs = append(runs, note.Run)
		}
	}
	slices.SortFunc(runs, func(a, b Run) int {
		return cmp.Or(b.Score-a.Score, a.Date.Compare(b.Date), strings.Compare(a.ID, b.ID))
	})
	return runs
}

// Friends returns each friend's best on a table's mazes.
func (b Book) Friends(t Table) []Run {
	listed := map[string]bool{}
	return slices.DeleteFunc(b.friendsRuns(t.Of), func(run Run) bool {
		name := strings.ToLower(run.Name)
		if OnMazes(run.Table, run.Seed) != t || listed[name] {
			return true
		}
		listed[name] = true
		return false
	})
}

// FriendsTables returns those of a game that list a friend, the one last added to first.
func (b Book) FriendsTables(of variant.Category) (tables []Table) {
	runs := b.friendsRuns(of)
	slices.SortStableFunc(runs, func(a, b Run) int { return b.Date.Compare(a.Date) })
	for _, run := range runs {
		if t := OnMazes(of, run.Seed); !slices.Contains(tables, t) {
			tables = append(tables, t)
		}
	}
	return tables
}
