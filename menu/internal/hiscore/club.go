package hiscore

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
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
	board, isNews := newsBoard(s.player)
	s.show(tab{cmp.Or(board.Table, club.Tables(s.app.Now())[0]), true})
	s.seekRuns = !isNews
}

// turnToRuns is the part of showClub that may have to wait until the club's folder has been read.
func (s *screen) turnToRuns() {
	if !s.seekRuns || s.player.Club == nil {
		return
	}
	for _, t := range s.tabs {
		if len(s.boardOf(t.Table).Rows) > 0 {
			s.show(t)
			return
		}
	}
}

func hasNews(board club.Board) bool { return len(board.Passed) > 0 }

func newsBoard(player *profile.Profile) (board club.Board, found bool) {
	if player.Club != nil {
		if i := slices.IndexFunc(player.Club.Boards, hasNews); i >= 0 {
			return player.Club.Boards[i], true
		}
	}
	return board, false
}

// News says who has passed the player in a club's table, or returns "".
func News(player *profile.Profile) string {
	board, found := newsBoard(player)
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
	if s.player.Club.Trouble == nil { // Each visit to a mount that hangs would leave a thread behind.
		s.player.VisitClub()
	}
}

// board returns the club's table that is shown.
func (s *screen) board() club.Board { return s.boardOf(s.at.Table) }

// boardOf returns one of the club's tables. It has no rows if the player is in no club, or it has yet to be read.
func (s *screen) boardOf(table scores.Table) club.Board {
	if joined := s.player.Club; joined != nil {
		if i := slices.IndexFunc(joined.Boards, func(b club.Board) bool { return b.Table == table }); i >= 0 {
			return joined.Boards[i]
		}
	}
	return club.Board{Table: table}
}

// clubRemark returns the text under a club's table.
func (s *screen) clubRemark() (string, ui.Color) {
	joined, board := s.player.Club, s.board()
	what := variant.OfCategory(s.at.Of).Title + ", of all time"
	if s.at.OfSeed {
		what = variant.OfCategory(s.at.Of).Named(s.at.Seed)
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
	case len(board.Rows) == 0 && !joined.Current:
		return "Checking the club's runs…", ui.Grey
	case len(board.Rows) == 0:
		return what + ": nobody has a run yet.", ui.Grey
	case joined.Place(board.Rows) < 0:
		return fmt.Sprintf("%s: %s, and none of yours.", what, text.Count(len(board.Rows), "run")) + sameKeys, ui.Grey
	}
	return fmt.Sprintf("%s: you are %d of %d.", what, joined.Place(board.Rows)+1, len(board.Rows)) + sameKeys, ui.Grey
}
