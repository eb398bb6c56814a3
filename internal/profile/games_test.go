package profile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/home"
	"pacmaze/internal/leveltest"
	"pacmaze/internal/replay"
	"pacmaze/internal/ui/uitest"
	"pacmaze/scores"
)

func TestOnlyUnrankedReplaysArePruned(t *testing.T) {
	d := uitest.New(t)
	p := Open(d.App, home.Home(t.TempDir()))
	for range unrankedKept + 10 { // Equal scores: the first five rank.
		p.Finish(scores.NormalGame, replay.Record(leveltest.Parse(t, "ps"), 0, game.Moves("r")), func(Ranking) {})
		d.Settle()
		d.Wait(time.Minute)
	}
	if files, _ := os.ReadDir(p.Home.Replays()); len(files) != unrankedKept+5 {
		t.Errorf("%d replays", len(files))
	}
	for _, entry := range p.Scores.Top(scores.NormalGame) {
		if _, err := p.Replay(entry); err != nil {
			t.Error(err)
		}
	}
}

func TestASavedGameThatDoesNotReadIsNeverDestroyed(t *testing.T) {
	for content, want := range map[string]string{"junk": "set aside", `{"pacmaze_replay":99,"rules":1}`: "newer"} {
		p := Open(uitest.New(t).App, home.Home(t.TempDir()))
		if err := home.Store(p.Home.SavedGame(), []byte(content)); err != nil {
			t.Fatal(err)
		}
		if _, err := p.SavedGame(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v", err)
		}
		p.SaveGame(replay.Record(leveltest.Parse(t, "p s"), 0, game.Moves("r")))
		files, _ := filepath.Glob(p.Home.SavedGame() + "*")
		if data, _ := os.ReadFile(files[len(files)-1]); string(data) != content {
			t.Errorf("%v: the last holds %q", files, data)
		}
	}
}
