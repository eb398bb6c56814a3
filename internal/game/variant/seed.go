package variant

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"pacmaze/levels"
)

// RandomBelow returns a random number below its argument. New seeds and all other random choices of the screens come from
// it, so that a test can replace it and get the same games every time.
var RandomBelow = rand.Uint64N

// NewSeed returns a random seed that is short enough to pass on by word of mouth.
func NewSeed() uint64 { return RandomBelow(1_000_000) }

// Period is a stretch of the calendar that has one seed for everybody.
type Period struct {
	Name    string // What players call the period: "date" or "week".
	Present string // What they call the current one: "today" or "this week".
	Only    bool   // The game takes no other seeds than those of periods.
	SeedAt  func(time.Time) uint64
	Start   func(seed uint64) (first time.Time, isPeriod bool)
	Spell   func(first time.Time) string // Formats a period for titles and tables.
	Label   func(first time.Time) string // Formats it for a cell of the calendar.
	Heading func(first time.Time) string // Formats it for the screen before a run.
}

var day = Period{
	Name: "date", Present: "today", Only: true, SeedAt: DateSeed,
	Start: func(seed uint64) (time.Time, bool) {
		date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
		return date, err == nil
	},
	Spell:   func(date time.Time) string { return date.Format(time.DateOnly) },
	Label:   func(date time.Time) string { return date.Format("Mon 2") },
	Heading: func(date time.Time) string { return date.Format("Monday 2 January") },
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
	Spell: func(monday time.Time) string {
		year, number := monday.ISOWeek()
		return fmt.Sprintf("week %d of %d", number, year)
	},
	Label: weekName, Heading: weekName,
}

func weekName(day time.Time) string { return fmt.Sprint("Week ", weekSeed(day)%100) }

// weekSeed returns the digits of the ISO year and week.
func weekSeed(day time.Time) uint64 {
	year, number := day.ISOWeek()
	return uint64(year*100 + number)
}

// Recent returns the seeds of the latest count periods, oldest first and ending with the current one.
func (p *Period) Recent(now time.Time, count int) (seeds []uint64) {
	noon := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, time.UTC) // A local day may have no midnight.
	for day := noon; len(seeds) < count; day = day.AddDate(0, 0, -1) {
		seeds = slices.Compact(slices.Insert(seeds, 0, p.SeedAt(day)))
	}
	return seeds
}

// SeedName returns what players call the game's seed.
func (v *Variant) SeedName() string {
	if v.Period != nil {
		return v.Period.Name
	}
	return "seed"
}

// PeriodOf returns the first day of the period whose seed this is, if it is one.
func (v *Variant) PeriodOf(seed uint64) (first time.Time, isPeriod bool) {
	if v.Period == nil {
		return first, false
	}
	return v.Period.Start(seed)
}

// CheckSeed says why the game has no run with a seed, or returns nil.
func (v *Variant) CheckSeed(seed uint64) error {
	if _, isPeriod := v.PeriodOf(seed); v.Period != nil && v.Period.Only && !isPeriod {
		return fmt.Errorf("%d is no %s", seed, v.Period.Name)
	}
	return nil
}

// ShowSeed writes a seed as its period, or else as "seed 7".
func (v *Variant) ShowSeed(seed uint64) string {
	if first, isPeriod := v.PeriodOf(seed); isPeriod {
		return v.Period.Spell(first)
	}
	return fmt.Sprint("seed ", seed)
}

// TitleWithSeed returns a built-in game's title, with the seed if that picks its mazes.
func (v *Variant) TitleWithSeed(seed uint64) string {
	if !v.Generated() {
		return v.Title
	}
	return v.Title + " " + v.ShowSeed(seed)
}

// New returns the levels of a built-in game with the current period's seed, or with a random one if it has no
// period.
func (v *Variant) New(now time.Time) Source {
	if v.Period != nil {
		return v.Source(v.Period.SeedAt(now))
	}
	from := v.Source(NewSeed())
	from.RandomSeed = v.Generated()
	return from
}

// WithSeed returns the same game with the mazes of another seed. It returns s if its mazes are not generated, or if
// the game doesn't take that seed.
func (s Source) WithSeed(seed uint64) Source {
	if v := s.Variant(); v.Generated() && v.CheckSeed(seed) == nil {
		return v.Source(seed)
	}
	return s
}

// PlayAgain returns the levels and the seed for playing a recorded game again. A built-in game gets its true mazes, and a
// generated one the seed of those mazes, even if the recording claims others.
func (s Source) PlayAgain(seed uint64) (Source, uint64) {
	switch v := s.Variant(); {
	case v.Generated():
		return v.Source(s.Seed), s.Seed
	case v.BuiltIn():
		return v.Source(seed), seed
	}
	return s, seed
}

// DefaultSeed returns the seed for the ghosts' random choices when the player names none. Generated mazes use their own
// seed, so that everybody meets the same ghosts. A puzzle uses 0, as the solver does. Any other game gets a random
// one.
func (s Source) DefaultSeed() uint64 {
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
