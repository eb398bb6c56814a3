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
	Boards  []club.Board // The current tables, and then those that were given to WatchClubTable.
	Trouble error        // Why the club's folder could not be used. The boards may then be out of date.
	Current bool         // A visit has tried the folder. Until then the boards come from the cache.
}

// visits is the state of VisitClub. One visit runs at a time. Any requests made meanwhile cause one more after it.
type visits struct {
	underWay, wanted bool
	seen             []scores.Table // Those whose news the player has seen since the last visit.
	watched          []scores.Table // Every visit reads these as well as the current tables.
	waiting          []func()       // Called after each visit, and dropped after the first that has tried the folder.
}

// VisitClub sends the player's bests and brings Club up to date, in the background.
// The membership is read anew each time, so joining or leaving takes effect in a running game.
func (p *Profile) VisitClub() {
	p.visits.wanted = true
	if p.visits.underWay {
		return
	}
	book, now, heldBack := p.Scores, p.app.Now(), p.awaitingName
	sync := p.Club != nil // The first visit reads only the cache, since the folder may be slow.
	asked := p.visits
	p.visits = visits{underWay: true, watched: asked.watched}
	p.app.Go(func(ctx context.Context) func() {
		var view *Club
		joined, err := club.Open(p.home, now)
		if err == nil {
			joined.Replays, joined.HeldBack = p.replays, heldBack
			view = &Club{Membership: joined.Membership, Current: sync}
			if sync {
				_, view.Trouble = joined.Sync(ctx, book)
			}
			view.Boards = joined.Boards(ctx, asked.seen...)
			for _, table := range asked.watched {
				view.Boards = append(view.Boards, club.Board{Table: table, Rows: joined.Top(ctx, table)})
			}
			view.Trouble = cmp.Or(view.Trouble, joined.Close())
		}
		return func() {
			if err != nil && !errors.Is(err, club.ErrNone) {
				p.addNotice(err.Error())
			}
			p.Club = view
			p.visits.underWay = false
			for _, updated := range asked.waiting {
				updated()
			}
			if view != nil && !sync {
				p.visits.waiting = append(p.visits.waiting, asked.waiting...)
				p.visits.wanted = true
			}
			if p.visits.wanted {
				p.VisitClub()
			}
		}
	})
}

// WatchClubTable makes sure that ClubRows has a table of a built-in game, such as an earlier day's. If that takes
// a visit, updated is called once the club's cache has been read, and again once its folder has been.
func (p *Profile) WatchClubTable(table scores.Table, updated func()) {
	if p.Club.board(table) != nil && p.Club.Current {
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
	if board := p.Club.board(table); board != nil {
		return slices.Clone(board.Rows), p.Club.Place(board.Rows)
	}
	return nil, -1
}

// board returns nil if the player is in no club, or the table has not been read.
func (c *Club) board(table scores.Table) *club.Board {
	if c != nil {
		if i := slices.IndexFunc(c.Boards, func(b club.Board) bool { return b.Table == table }); i >= 0 {
			return &c.Boards[i]
		}
	}
	return nil
}

// ClubNews returns the first of the club's tables in which someone has passed the player.
func (p *Profile) ClubNews() (board club.Board, found bool) {
	if p.Club != nil {
		if i := slices.IndexFunc(p.Club.Boards, func(b club.Board) bool { return len(b.Passed) > 0 }); i >= 0 {
			return p.Club.Boards[i], true
		}
	}
	return board, false
}

// SeeBoard notes that the player has seen a club's table, so ClubNews stops reporting who has passed them there.
func (p *Profile) SeeBoard(table scores.Table) {
	if board := p.Club.board(table); board != nil && len(board.Passed) > 0 {
		board.Passed = nil
		p.visits.seen = append(p.visits.seen, table)
		p.VisitClub()
	}
}
