package levels_test

import (
	"testing"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestEveryTileSurvivesBothFormats(t *testing.T) {
	tiles := levels.Tiles()
	level := levels.New(levels.Size{Width: len(tiles), Height: 1}, levels.Arcade)
	for x, tile := range tiles {
		level.SetTile(levels.Cell{X: x}, tile)
	}
	for _, format := range []levels.Format{levels.Pac, levels.JSON} {
		read, err := levels.Parse("tiles", level.Encode(format))
		if err != nil {
			t.Fatal(err)
		}
		for cell, tile := range read.Cells() {
			if tile != tiles[cell.X] {
				t.Errorf("%s: %v came back as %v", format, tiles[cell.X], tile)
			}
		}
	}
}

func TestAGhostDoorWallsAGoalOff(t *testing.T) {
	if report := leveltest.Parse(t, "#ps=s#").Check(nil); report.Playable() {
		t.Error("a pellet behind a ghost door passed")
	}
}

func TestACaptionStaysText(t *testing.T) {
	for _, caption := range []string{"Mind: the gap", `"Quoted"`, " spaced ", "two\nlines"} {
		level := leveltest.Parse(t, "ps")
		level.Caption = caption
		for _, format := range []levels.Format{levels.Pac, levels.JSON} {
			if read, err := levels.Parse("caption", level.Encode(format)); err != nil || read.Caption != caption {
				t.Errorf("%q in %s: %v", caption, format, err)
			}
		}
	}
}

func TestLaterKeysChangeAFingerprintOnlyWhenOn(t *testing.T) {
	plain := leveltest.Parse(t, "ps").Fingerprint()
	for key, same := range map[string]bool{
		"caption: Hello": true, "fruit_ticks: 0": true,
		"fruit_ticks: 9": false, "fruit_points: 9": false, "tunnel_cells: 2": false, "rush_pellets: 5": false,
		"wait_ticks: 3": false, "door_ticks: 3": false, "crystal_points: 3": false,
	} {
		if got := leveltest.Parse(t, "ps", key).Fingerprint() == plain; got != same {
			t.Errorf("%s: the same fingerprint is %v", key, got)
		}
	}
}
