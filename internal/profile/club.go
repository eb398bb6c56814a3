package profile

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"pacmaze/scores"
	"pacmaze/scores/club"
)

// Club is the player's club as it was last seen.
type Club struct {
	club.Membership
	Boards  []club.Board
	Trouble error // With its folder, in which case the boards may be out of date.
	Current bool  // The folder has been tried, and not only the memory of it.

	watched map[scores.Table][]scores.Run // The rows of the tables that were given to WatchClubTable.
}

// visits keeps the club to one visit at a time. All that is asked for meanwhile makes one more.
type visits struct {
	underWay, wanted bool
	seen             []scores.Table
	watched          []scores.Table // Every visit reads these as well as the boards.
	waiting          []func()       // These are called after each visit, up to the first that has tried the folder.
}

// VisitClub sends the player's bests and brings Club up to date, in the background.
// The membership is read anew each time, so joining or leaving takes effect in a running game.
func (p *Profile) VisitClub() {
	p.visits.wanted = true
	if p.visits.underWay {
		return
	}
	book, now, seen := p.Scores, p.app.Now(), p.visits.seen
	sync := p.Club != nil // What is remembered is shown first, since the folder may be slow.
	watched, waiting := p.visits.watched, p.visits.waiting
	p.visits = visits{underWay: true, watched: watched}
	heldBack := p.unshared
	p.app.Go(func(ctx context.Context) func() {
		var view *Club
		joined, err := club.Open(p.home, now)
		if err == nil {
			joined.Replays, joined.HeldBack = p.replays, heldBack
			view = &Club{Membership: joined.Membership, Current: sync}
			if sync {
				_, view.Trouble = joined.Sync(ctx, book)
			}
			view.Boards = joined.Boards(ctx, seen...)
			view.watched = map[scores.Table][]scores.Run{}
			for _, table := range watched {
				view.watched[table] = joined.Top(ctx, table)
			}
			view.Trouble = cmp.Or(view.Trouble, joined.Close())
		}
		return func() {
			if err != nil && !errors.Is(err, club.ErrNone) {
				p.tell(err.Error())
			}
			p.Club, p.visits.underWay = view, false
			for _, updated := range waiting {
				updated()
			}
			if view != nil && !sync {
				p.visits.waiting = append(p.visits.waiting, waiting...)
			}
			if p.visits.wanted || view != nil && !sync {
				p.VisitClub()
			}
		}
	})
}

// WatchClubTable makes sure that ClubRows has a table of a built-in game, such as an earlier day's. If that takes
// a visit, updated is called with what is remembered of the club, and again once its folder has been read.
func (p *Profile) WatchClubTable(table scores.Table, updated func()) {
	if _, known := p.Club.rows(table); known && p.Club.Current {
		return
	}
	if !slices.Contains(p.visits.watched, table) {
		p.visits.watched = append(p.visits.watched, table)
	}
	p.visits.waiting = append(p.visits.waiting, updated)
	p.VisitClub()
}

// ClubRows returns the club's rows in a table, and the index of the player's own among them, or -1.
func (p *Profile) ClubRows(table scores.Table) (rows []scores.Run, own int) {
	if rows, _ = p.Club.rows(table); len(rows) == 0 {
		return nil, -1
	}
	return slices.Clone(rows), p.Club.Place(rows)
}

func (c *Club) rows(table scores.Table) (rows []scores.Run, known bool) {
	if c == nil {
		return nil, false
	}
	if i := slices.IndexFunc(c.Boards, func(b club.Board) bool { return b.Table == table }); i >= 0 {
		return c.Boards[i].Rows, true
	}
	rows, known = c.watched[table]
	return rows, known
}

// SeeBoard notes that the player has seen who has passed them in a club's table.
func (p *Profile) SeeBoard(table scores.Table) {
	for i, board := range p.Club.Boards {
		if board.Table == table {
			p.Club.Boards[i].Passed, p.visits.seen = nil, append(p.visits.seen, table)
			p.VisitClub()
		}
	}
}
