package profile_test

import (
	"os"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
)

func TestAPuzzlesBestSolutionOutlastsLaterGames(t *testing.T) {
	const kept = 30
	data, level := home.Home(t.TempDir()), leveltest.Parse(t, "#p   s#", "mode: puzzle")
	d, player := playtest.NewPlayer(t, data)
	play := func(moves ...string) {
		for _, m := range moves {
			player.KeepReplay(replay.Record(level, 0, game.Moves(m)))
		}
	}
	expect := func(want string, files int) {
		t.Helper()
		got := "none"
		player.Solution(variant.Single(level).Category(), func(best replay.Recording, found bool) {
			if found {
				got = best.Inputs.String()
			}
		})
		d.Settle()
		if stored, _ := os.ReadDir(data.Replays()); got != want || len(stored) != files {
			t.Errorf("the best is %s among %d files, want %s among %d", got, len(stored), want, files)
		}
	}
	play("r")
	expect("none", 1)
	play("rlrlrrrr", "rlrrrr", "rrlrlrrr")
	expect("rlrrrr", 4)
	for range kept {
		play("r")
	}
	expect("rlrrrr", kept+1)
	play("rrrr")
	expect("rrrr", kept+1)
}
