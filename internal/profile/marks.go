package profile

import (
	"time"

	"pacmaze/scores/store"
)

// Series names a set of things that a player can have done, such as the days of a daily game.
type Series string

// Mark is one of those things. Doing it twice counts once.
type Mark struct {
	Series Series `json:"series"`
	Name   string `json:"name"`
}

// Day returns the mark of a date, in the date's own time zone.
func (s Series) Day(date time.Time) Mark { return Mark{s, date.Format(time.DateOnly)} }

func (s Series) topic() string { return "mark:" + string(s) + ":" }

// Put returns the change that stores a mark.
func (m Mark) Put() store.Change { return store.PutNote(m.Series.topic(), m.Name, []byte("true")) }

// Has reports whether a mark has been earned.
func (p *Profile) Has(mark Mark) bool { return p.Scores.Notes(mark.Series.topic())[mark.Name] != nil }

// Count returns how many marks a series has.
func (p *Profile) Count(series Series) int { return len(p.Scores.Notes(series.topic())) }

// Streak is a run of days in a row.
type Streak struct {
	Days    int // Up to today, or to yesterday: today can still add to it.
	Longest int
	Today   bool
}

// Streak returns the streak in a series of days.
func (p *Profile) Streak(series Series, today time.Time) Streak {
	days := p.Scores.Notes(series.topic())
	run := func(last string) (length int) {
		for day, _ := time.Parse(time.DateOnly, last); days[series.Day(day).Name] != nil; day = day.AddDate(0, 0, -1) {
			length++
		}
		return length
	}
	noon := time.Date(today.Year(), today.Month(), today.Day(), 12, 0, 0, 0, time.UTC)
	streak := Streak{Days: run(series.Day(noon).Name)}
	streak.Today = streak.Days > 0
	if !streak.Today {
		streak.Days = run(series.Day(noon.AddDate(0, 0, -1)).Name)
	}
	for name := range days {
		if day, _ := time.Parse(time.DateOnly, name); days[series.Day(day.AddDate(0, 0, 1)).Name] == nil {
			streak.Longest = max(streak.Longest, run(name))
		}
	}
	return streak
}
