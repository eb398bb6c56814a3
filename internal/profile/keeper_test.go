package profile

import (
	"os"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
)

func TestAReplayOnlyKeeperStoresNothingElse(t *testing.T) {
	d := uitest.New(t)
	p := Open(d.App, home.Home(t.TempDir()))
	keeper, played := p.ReplayOnly("Two played."), replay.Record(leveltest.Parse(t, "ps"), 0, game.Moves("r"))
	ranking := Ranking{Repeat: true}
	slot := keeper.NewSlot()
	slot.Update(Unfinished{Recording: played})
	slot.Leave()
	keeper.Finish(played, game.Tally{}, func(r Ranking) { ranking = r })
	d.Settle()
	stored, _ := os.ReadDir(string(p.Home))
	replays, _ := os.ReadDir(p.Home.Replays())
	if len(stored) != 1 || len(replays) != 1 || ranking.Rename != nil || ranking.Repeat {
		t.Errorf("stored %v, replays %v, ranking %+v", stored, replays, ranking)
	}
}
