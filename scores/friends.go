package scores

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/scores/store"
)

// friendsRecord is a friend's run as it is stored.
// It has keys of its own, so the player's tables and totals leave it out.
type friendsRecord struct {
	Run
	Level int    `json:"level"`
	Code  string `json:"code"`
}

func friendKey(category variant.Category, id string) string {
	return friendPrefix + string(category) + "/" + id
}

// FriendsRun describes a game that came as a run code.
func FriendsRun(played replay.Playthrough, claim runcode.Claim, now time.Time) Run {
	run := NewRun(played, now)
	run.Owner, run.Name, run.Code = Friend, claim.Name, claim.Code()
	run.ID = fmt.Sprintf("%s-%x", claim.ID(), claim.Name)
	return run
}

// AddFriend returns the changes that list a friend's run. There are none if it is one of the player's own codes.
func (b Book) AddFriend(run Run) []Change {
	same := func(own *Run) bool { return own.Name == run.Name && own.Seed == run.Seed && own.Figures == run.Figures }
	if slices.ContainsFunc(b.runs[run.Category], same) {
		return nil
	}
	return []Change{store.Put(friendKey(run.Category, run.ID), friendsRecord{run, run.Level, run.Code})}
}

// friendsRuns returns all the friends' runs in a category, the best first.
func (b Book) friendsRuns(of variant.Category) (runs []Run) {
	for id, stored := range b.records.Under(friendKey(of, "")) {
		var record friendsRecord
		if json.Unmarshal(stored, &record) == nil && record.Code != "" {
			run := record.Run
			run.ID, run.Owner, run.Level, run.Code = id, Friend, record.Level, record.Code
			runs = append(runs, run)
		}
	}
	slices.SortFunc(runs, func(a, b Run) int {
		return cmp.Or(b.Score-a.Score, a.Date.Compare(b.Date), strings.Compare(a.ID, b.ID))
	})
	return runs
}

// Friends returns each friend's best on a table's mazes.
func (b Book) Friends(t Table) []Run {
	isNew := newNames()
	return slices.DeleteFunc(b.friendsRuns(t.Of), func(run Run) bool {
		return OnMazes(run.Category, run.Seed) != t || !isNew(run.Name)
	})
}

// LevelsAndPacks returns the categories, other than the built-in games', in which the player or a friend has a row.
func (b Book) LevelsAndPacks() (all []variant.Category) {
	for category := range b.runs {
		if len(b.Top(AllTime(category))) > 0 {
			all = append(all, category)
		}
	}
	for key, stored := range b.records.Under(friendPrefix) {
		if category, _, _ := strings.Cut(key, "/"); string(stored) != strconv.Quote(removedValue) {
			all = append(all, variant.Category(category))
		}
	}
	all = slices.DeleteFunc(all, func(c variant.Category) bool { return variant.OfCategory(c).BuiltIn() })
	slices.Sort(all)
	return slices.Compact(all)
}

// FriendsTables returns the tables in a category that list a friend, starting with the one that was last added to.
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
