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
	"pacmaze/scores/club"
)

// OpenClub returns the screen at the club's page: at the table that News is of, or else the first.
func OpenClub(app *ui.App, player *profile.Profile) ui.Screen {
	board, _ := newsBoard(player)
	return newScreen(app, player, place{cmp.Or(board.Table, club.Tables(app.Now())[0]), true})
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

// Wake is on the minute while the club's page shows, which thus gets the members' new runs, and turns at midnight.
func (s *screen) Wake() time.Time {
	if !s.at.inClub || s.player.Club == nil {
		return time.Time{}
	}
	return s.loaded.Truncate(time.Minute).Add(time.Minute)
}

func (s *screen) followClub() {
	s.loaded = s.app.Now()
	s.list()
	if s.player.Club.Trouble == nil { // Each visit to a mount that hangs would leave a thread behind.
		s.player.VisitClub()
	}
}

// board returns the club's table that is shown. It is empty if the player is in no club, or it has yet to be read.
func (s *screen) board() club.Board {
	if joined := s.player.Club; joined != nil {
		if i := slices.IndexFunc(joined.Boards, func(b club.Board) bool { return b.Table == s.at.Table }); i >= 0 {
			return joined.Boards[i]
		}
	}
	return club.Board{Table: s.at.Table}
}

func clubTab(at place) string {
	g := variant.OfCategory(at.Of)
	if at.OfSeed {
		return text.Capital(g.Period.Present)
	}
	return g.Title
}

// clubRemark is the lines under a club's table.
func (s *screen) clubRemark() (string, ui.Color) {
	joined, board, what := s.player.Club, s.board(), variant.OfCategory(s.at.Of).Title+", of all time"
	if s.at.OfSeed {
		what = variant.OfCategory(s.at.Of).Named(s.at.Seed)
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
		return fmt.Sprintf("%s: %s, and none of yours.", what, text.Count(len(board.Rows), "run")), ui.Grey
	}
	return fmt.Sprintf("%s: you are %d of %d.", what, joined.Place(board.Rows)+1, len(board.Rows)), ui.Grey
}
