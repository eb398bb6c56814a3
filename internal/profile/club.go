package profile

import (
	"cmp"
	"context"
	"errors"

	"pacmaze/scores"
	"pacmaze/scores/club"
)

// Club is the player's club as it was last seen.
type Club struct {
	club.Membership
	Boards  []club.Board
	Trouble error // With its folder, in which case the boards may be out of date.
	Current bool  // The folder has been tried, and not only the memory of it.
}

// visits keeps the club to one visit at a time. All that is asked for meanwhile makes one more.
type visits struct {
	underWay, wanted bool
	seen             []scores.Table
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
	p.visits = visits{underWay: true}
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
			view.Trouble = cmp.Or(view.Trouble, joined.Close())
		}
		return func() {
			if err != nil && !errors.Is(err, club.ErrNone) {
				p.tell(err.Error())
			}
			p.Club, p.visits.underWay = view, false
			if p.visits.wanted || view != nil && !sync {
				p.VisitClub()
			}
		}
	})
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
