package variant

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"pacmaze/levels"
)

// Chance is where new seeds come from, and all that the screens leave to chance. A test may fix it.
var Chance = rand.Uint64N

// NewSeed returns a random seed that is short enough to pass on by word of mouth.
func NewSeed() uint64 { return Chance(1_000_000) }

// Period is a stretch of the calendar that has one seed for everybody.
type Period struct {
	Name    string // As in "a date".
	Present string // What the one that is now is called.
	Only    bool   // A seed that is no period's has no game.
	SeedAt  func(time.Time) uint64
	Start   func(seed uint64) (first time.Time, isPeriod bool)
	Spell   func(first time.Time) string // For titles and tables.
	Label   func(first time.Time) string // For a calendar.
	Greet   func(first time.Time) string // For the screen before a run.
}

var day = Period{
	Name: "date", Present: "today", Only: true, SeedAt: DateSeed,
	Start: func(seed uint64) (time.Time, bool) {
		date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
		return date, err == nil
	},
	Spell: func(date time.Time) string { return date.Format(time.DateOnly) },
	Label: func(date time.Time) string { return date.Format("Mon 2") },
	Greet: func(date time.Time) string { return date.Format("Monday 2 January") },
}

// DateSeed returns a date's digits, year first.
func DateSeed(date time.Time) uint64 {
	return uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
}

var week = Period{
	Name: "week", Present: "this week", SeedAt: weekSeed,
	Start: func(seed uint64) (time.Time, bool) {
		const earliest, latest = 2000_01, 9999_53 // So that a short seed is not taken for a week.
		// Week 1 is the one with 4 January in it.
		day := time.Date(int(seed/100), time.January, 4+7*(int(seed%100)-1), 0, 0, 0, 0, time.UTC)
		return day.AddDate(0, 0, -(int(day.Weekday())+6)%7), seed >= earliest && seed <= latest && weekSeed(day) == seed
	},
	Spell: func(monday time.Time) string { return fmt.Sprint(weekSeed(monday)) },
	Label: weekName, Greet: weekName,
}

func weekName(day time.Time) string { return fmt.Sprint("Week ", weekSeed(day)%100) }

// weekSeed returns the digits of the ISO year and week.
func weekSeed(day time.Time) uint64 {
	year, number := day.ISOWeek()
	return uint64(year*100 + number)
}

// Recent returns the seeds of so many periods, in order, up to the present one.
func (p *Period) Recent(now time.Time, count int) (seeds []uint64) {
	noon := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, time.UTC) // A local day may have no midnight.
	for day := noon; len(seeds) < count; day = day.AddDate(0, 0, -1) {
		seeds = slices.Compact(slices.Insert(seeds, 0, p.SeedAt(day)))
	}
	return seeds
}

// SeedName returns what players call the game's seed.
func (g *Variant) SeedName() string {
	if g.Period != nil {
		return g.Period.Name
	}
	return "seed"
}

// PeriodOf returns the first day of the period whose seed this is, if it is one.
func (g *Variant) PeriodOf(seed uint64) (first time.Time, isPeriod bool) {
	if g.Period == nil {
		return first, false
	}
	return g.Period.Start(seed)
}

// CheckSeed says why the game has no run with a seed, or returns nil.
func (g *Variant) CheckSeed(seed uint64) error {
	if _, isPeriod := g.PeriodOf(seed); g.Period != nil && g.Period.Only && !isPeriod {
		return fmt.Errorf("%d is no %s", seed, g.Period.Name)
	}
	return nil
}

// ShowSeed writes a seed as its period, or else as "seed 7".
func (g *Variant) ShowSeed(seed uint64) string {
	if first, isPeriod := g.PeriodOf(seed); isPeriod {
		return g.Period.Spell(first)
	}
	return fmt.Sprint("seed ", seed)
}

// Named returns a built-in game's title, with the seed if that picks its mazes.
func (g *Variant) Named(seed uint64) string {
	if !g.Generated() {
		return g.Title
	}
	return g.Title + " " + g.ShowSeed(seed)
}

// New returns the levels of a built-in game for a player who names no seed.
func (g *Variant) New(now time.Time) Source {
	if g.Period != nil {
		return g.Source(g.Period.SeedAt(now))
	}
	from := g.Source(NewSeed())
	from.RandomSeed = g.Generated()
	return from
}

// WithSeed returns the same game with another seed's mazes, if that seed has any.
func (s Source) WithSeed(seed uint64) Source {
	if g := s.Variant(); g.Generated() && g.CheckSeed(seed) == nil {
		return g.Source(seed)
	}
	return s
}

// Anew returns the levels and the seed for playing a recorded game again. A built-in
// game gets its own mazes and their own luck, whatever the recording had.
func (s Source) Anew(seed uint64) (Source, uint64) {
	switch g := s.Variant(); {
	case g.Generated():
		return g.Source(s.Seed), s.Seed
	case g.BuiltIn():
		return g.Source(seed), seed
	}
	return s, seed
}

// Luck returns the seed to play with when the player names none. Generated mazes are played with
// their own, so that the ghosts' luck is everyone's too. A puzzle's is 0, with which it is judged and solved.
func (s Source) Luck() uint64 {
	switch {
	case s.Generated():
		return s.Seed
	case s.Mode() == levels.Puzzle:
		return 0
	}
	return NewSeed()
}

// AchievementSet names a set of things that a player can have done, such as the days on which they played DAILY.
type AchievementSet string

// Achievement is one of those things. Doing it twice counts once.
type Achievement struct {
	Set  AchievementSet `json:"series"`
	Name string         `json:"name"`
}

// Day returns the achievement of a date, in the date's own time zone.
func (s AchievementSet) Day(date time.Time) Achievement {
	return Achievement{s, date.Format(time.DateOnly)}
}
