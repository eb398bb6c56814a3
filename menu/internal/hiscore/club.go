package hiscore

import (
	"cmp"
	"fmt"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores/club"
)

// OpenClub returns the screen at the club's page.
func OpenClub(app *ui.App, player *profile.Profile) ui.Screen {
	s := newScreen(app, player, tab{club.Tables(app.Now())[0], true})
	s.showClub()
	return s
}

// showClub turns to the club's page: to the table that News is about, or else to the first that has runs.
func (s *screen) showClub() {
	board, isNews := s.player.ClubNews()
	s.show(tab{cmp.Or(board.Table, club.Tables(s.app.Now())[0]), true})
	s.seekRuns = !isNews
}

// turnToRuns finishes showClub by turning to the first table with runs.
// It is called for each event and frame, because the club's folder may not have been read yet.
func (s *screen) turnToRuns() {
	if !s.seekRuns {
		return
	}
	for _, t := range s.tabs {
		if rows, _ := s.player.ClubRows(t.Table); len(rows) > 0 {
			s.show(t)
			return
		}
	}
}

// News says who has passed the player in a club's table, or returns "".
func News(player *profile.Profile) string {
	board, found := player.ClubNews()
	if !found {
		return ""
	}
	who := ui.Clip(board.Passed[0].Name, runcode.LongestName) + " has"
	if len(board.Passed) > 1 {
		who = fmt.Sprint(len(board.Passed), " members have")
	}
	return fmt.Sprintf("%s passed you in %s.", who, board.Title())
}

// Wake asks for a Timer on each minute while the club's page is shown, to get the members' new runs and the new day.
func (s *screen) Wake() time.Time {
	if !s.at.inClub || s.player.Club == nil {
		return time.Time{}
	}
	return s.loaded.Truncate(time.Minute).Add(time.Minute)
}

func (s *screen) refreshClub() {
	s.loaded = s.app.Now()
	s.listTabs()
	if s.player.Club.Trouble == nil { // After trouble, stop: each visit to a hung mount leaves a thread behind.
		s.player.VisitClub()
	}
}

// clubRemark returns the text under a club's table.
func (s *screen) clubRemark() (string, ui.Color) {
	joined := s.player.Club
	rows, own := s.player.ClubRows(s.at.Table)
	what := variant.OfCategory(s.at.Of).Title + ", of all time"
	if s.at.OfSeed {
		what = variant.OfCategory(s.at.Of).TitleWithSeed(s.at.Seed)
	}
	sameKeys := ""
	if run, _ := s.selected(); len(run.SameKeys) > 0 {
		sameKeys = fmt.Sprintf(" %s sent the same keys as %s.", run.Name, text.List(run.SameKeys))
	}
	switch {
	case joined == nil:
		return "Share a folder with friends: " + club.HowToJoin, ui.Grey
	case joined.Trouble != nil:
		return "As last seen. " + text.Sentence(joined.Trouble.Error()), ui.Orange
	case len(rows) == 0 && !joined.Current:
		return "Checking the club's runs…", ui.Grey
	case len(rows) == 0:
		return what + ": nobody has a run yet.", ui.Grey
	case own < 0:
		return fmt.Sprintf("%s: %s, and none of yours.", what, text.Count(len(rows), "run")) + sameKeys, ui.Grey
	}
	return fmt.Sprintf("%s: you are %d of %d.", what, own+1, len(rows)) + sameKeys, ui.Grey
}
