package scores

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/scores/store"
)

// PuzzleWin is the figures of a solved puzzle.
type PuzzleWin struct {
	Moves int `json:"moves"`
	Score int `json:"score"`
}

// hintedSuffix ends the key of a win that had the help of hints.
const hintedSuffix = "-hinted"

// PutWin returns the change that adds a win of a puzzle.
// The figures are part of the key, so a worse win never replaces a better.
func PutWin(puzzle variant.Category, win PuzzleWin, hinted bool) Change {
	key := fmt.Sprintf("%s%s/%d-%d", winPrefix, puzzle, win.Moves, win.Score)
	if hinted {
		key += hintedSuffix
	}
	return store.Put(key, win)
}

// Best returns the fewest moves and the highest score in any win of a puzzle.
func (b Book) Best(puzzle variant.Category) (best PuzzleWin, won bool) { return b.best(puzzle, true) }

// BestUnaided is Best among the wins without hints.
func (b Book) BestUnaided(puzzle variant.Category) (best PuzzleWin, won bool) {
	return b.best(puzzle, false)
}

func (b Book) best(puzzle variant.Category, withHints bool) (best PuzzleWin, won bool) {
	for key, stored := range b.records.Under(winPrefix + string(puzzle) + "/") {
		var win PuzzleWin
		if json.Unmarshal(stored, &win) != nil || !withHints && strings.HasSuffix(key, hintedSuffix) {
			continue
		} else if !won {
			best, won = win, true
		}
		best = PuzzleWin{min(best.Moves, win.Moves), max(best.Score, win.Score)}
	}
	return best, won
}

// PuzzlesSolved counts the puzzles that have been won.
func (b Book) PuzzlesSolved() int {
	solved := map[string]bool{}
	for key := range b.records.Under(winPrefix) {
		puzzle, _, _ := strings.Cut(key, "/")
		solved[puzzle] = true
	}
	return len(solved)
}

func achievementKey(a variant.Achievement) string {
	return achievementPrefix + string(a.Set) + ":/" + a.Name
}

// PutAchievement returns the change that stores an achievement.
func PutAchievement(a variant.Achievement) Change { return store.Put(achievementKey(a), true) }

// Has reports whether an achievement has been earned.
func (b Book) Has(a variant.Achievement) bool { return b.records.Get(achievementKey(a)) != nil }

// Earned returns the names of the achievements in a set that have been earned.
func (b Book) Earned(set variant.AchievementSet) (names []string) {
	for name := range b.records.Under(achievementKey(variant.Achievement{Set: set})) {
		names = append(names, name)
	}
	return names
}

// Streak is a number of days in a row.
type Streak struct {
	Days    int // Up to today, or else up to yesterday, since today can still add to it.
	Longest int
	Today   bool
}

// Streak returns the streak in a set of achievements that are days.
func (b Book) Streak(set variant.AchievementSet, today time.Time) (streak Streak) {
	noon := time.Date(today.Year(), today.Month(), today.Day(), 12, 0, 0, 0, time.UTC) // UTC has no clock changes.
	todays, yesterdays := set.Day(noon).Name, set.Day(noon.AddDate(0, 0, -1)).Name
	length, expected := 0, ""
	for _, name := range b.Earned(set) { // They come in order of date.
		if name != expected {
			length = 0
		}
		length++
		day, _ := time.Parse(time.DateOnly, name)
		expected = set.Day(day.AddDate(0, 0, 1)).Name
		streak.Longest = max(streak.Longest, length)
		if name == todays || name == yesterdays {
			streak.Days, streak.Today = length, name == todays
		}
	}
	return streak
}

// streakDay returns the change that adds a run's day to its variant's streak, if the run counts. For that it must have
// scored, not been given up, and ended on the day of its seed or, past midnight, on the next.
func streakDay(r Run) []Change {
	v := variant.OfCategory(r.Category)
	inTime := r.Seed == variant.DateSeed(r.Date) || r.Seed == variant.DateSeed(r.Date.AddDate(0, 0, -1))
	if day, _ := v.PeriodOf(r.Seed); v.Streak != "" && inTime && r.Score > 0 && !r.Resigned {
		return []Change{PutAchievement(v.Streak.Day(day))}
	}
	return nil
}

// Line returns the line of text with which a player passes on a run on generated mazes.
func (b Book) Line(run Run) string {
	v := variant.OfCategory(run.Category)
	line := variant.ShareLine{Variant: v, Seed: run.Seed, Score: run.Score, Mazes: run.Mazes, Seconds: run.Seconds}
	day, _ := v.PeriodOf(run.Seed)
	if streak := b.Streak(v.Streak, day); streak.Today {
		line.Streak = streak.Days
	}
	return line.String()
}
