package puzzle

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
)

// keysFor spells moves as WASD.
var keysFor = strings.NewReplacer("u", "w", "l", "a", "d", "s", "r", "d").Replace

func openPuzzle(t *testing.T, grid string) *uitest.Driver {
	t.Helper()
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(Start(d.App, player, variant.Single(leveltest.Parse(t, grid, "mode: puzzle")), 0))
	d.Settle()
	return d
}

func TestTheWholeSeriesIsPlayedThroughAndRemembered(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(BuiltIn(d.App, player, 0))
	for _, entry := range builtin.All() {
		d.Expect(strings.ToUpper(entry.Level().Title), "MOVES 0", "@")
		d.ExpectNo("…")
		d.Type(keysFor(entry.WithBonuses.String()))
		d.Expect("YOU WIN")
		d.Type("r" + keysFor(entry.Solution.String()) + "c")
		if entry.Number == 9 {
			d.Expect("CHAPTER 1", "every map", "next chapter")
			d.Type("c")
			d.Expect("Map 10 of 27")
		}
	}
	d.Expect("CHAPTER 2", "every map", "10  Three-Point Turn", "27  The Last Word", "Total")
	d.Settle()
	_, again := playtest.NewPlayer(t, playtest.Home(player))
	for _, entry := range builtin.All() {
		if _, best, _ := Standing(again, entry); best.Moves != len(entry.Solution) || best.Score < 500 {
			t.Errorf("%s: %+v", entry.Name, best)
		}
	}
}

func TestUndoTakesBackMovesLossesAndRetries(t *testing.T) {
	d := openPuzzle(t, "o*  p  h")
	d.Expect("PAR   4", "CRYSTALS 1 needed")
	d.Type(strings.Repeat("ad", 64) + "ddd")
	d.Expect("YOU LOSE", fmt.Sprint("MOVES ", 131))
	d.Type("rU")
	d.Expect("YOU LOSE")
	d.Type(strings.Repeat("u", 130) + "aa")
	d.Expect("MOVES 3", "SCORE 100", "EXIT open")
}

func TestAPuzzleLeavesAReplayWhenWonOrLeftLost(t *testing.T) {
	for keys, want := range map[string][]game.Status{
		"am": {game.Won}, "ddm": {game.Fell}, "ddq": {game.Fell}, "dduaam": {game.Won}, "ddum": nil, "dm": nil,
	} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		d.Push(Start(d.App, player, variant.Single(leveltest.Parse(t, "op h", "mode: puzzle")), 0))
		d.Type(keys)
		d.Settle()
		files, _ := filepath.Glob(filepath.Join(playtest.Home(player).Replays(), "*"))
		var got []game.Status
		for _, file := range files {
			recording, err := replay.Load(file)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, recording.Summary.Result)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", keys, got, want)
		}
	}
}

func TestHintsLeadOnOrSayHowFarToUndo(t *testing.T) {
	d := openPuzzle(t, "#######/# p  ##/# m h*#/#    ##/#######")
	d.Type("sdwh") // The box is against the wall.
	d.Expect("Thinking")
	d.Settle()
	d.Expect("no longer be won: undo 3 moves")
	d.Type("uuu")
	for range 5 {
		d.Type("h")
		d.Settle()
		d.Type("h")
		d.Type(hintedKey(d))
	}
	d.Expect("MOVES 5")
	d.Type("d")
	d.Expect("YOU WIN", "can't be done in fewer")
}

func TestAHintForAnEarlierPositionIsDropped(t *testing.T) {
	d := openPuzzle(t, "p  o")
	d.Type("hd")
	d.Settle()
	d.ExpectNo("Hint")
}
