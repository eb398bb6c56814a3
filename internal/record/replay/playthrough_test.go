package replay

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestOnlyASeedsOwnGameRanksAfterBeingSaved(t *testing.T) {
	daily := variant.DailyKind.Variant().Source(20261226)
	start := func(from variant.Source, change func(*Recording)) *Recorder {
		recording := NewRecorder(from, 20261226).Recording()
		change(&recording)
		return recording.Restart()
	}
	frozen, frozenAlone := NewRecorder(daily, daily.Seed), NewRecorder(variant.Single(game.NormalGame()[1]), 3)
	for range 30 {
		frozen.Play(game.Orders{Player: game.NoKey, Ghosts: game.Moves("....")})
		frozenAlone.Play(game.Orders{Player: game.NoKey, Ghosts: game.Moves("....")})
	}
	easy, other := leveltest.Parse(t, "#pss#"), "own mazes"
	for name, c := range map[string]struct {
		recorder *Recorder
		want     string
	}{
		"an honest daily":      {NewRecorder(daily, daily.Seed), ""},
		"the first rules":      {start(variant.Normal(), func(r *Recording) { r.Rules = game.FirstRules }), ""},
		"a level of one's own": {NewRecorder(variant.Single(game.NormalGame()[1]), 3), ""},
		"frozen ghosts":        {frozen, "steered"},
		"frozen on a level":    {frozenAlone, "steered"},
		"other luck":           {NewRecorder(daily, 1), "luck"},
		"a maze yet to come":   {start(daily, func(r *Recording) { r.Source.Levels = append(r.Source.Levels, easy) }), other},
		"a short normal game":  {start(variant.Normal(), func(r *Recording) { r.Source.Levels = r.Source.Levels[:2] }), other},
		"mazes out of order":   {start(variant.Normal(), func(r *Recording) { slices.Reverse(r.Source.Levels) }), other},
		"rules before a game":  {start(daily, func(r *Recording) { r.Rules = game.FirstRules }), other},
	} {
		saved, err := Read(fly(c.recorder, 1, 40).Encode())
		if err != nil {
			t.Fatal(name, err)
		}
		why := saved.Unranked()
		if !strings.Contains(why, c.want) || (why == "") != (c.want == "") || saved.Resume().Playthrough().Unranked() != why {
			t.Errorf("%s: %q", name, why)
		}
	}
}

func TestAPuzzlesGhostsAreNotLeftWhereASavedGamePutThem(t *testing.T) {
	recorder := NewRecorder(variant.Single(leveltest.Parse(t, "#xp       g#", "mode: puzzle")), 0)
	recorder.Play(game.Orders{Player: game.Move(levels.Right), Ghosts: game.Moves(".")})
	if ghost := ResumeHistory(recorder.Recording()).Ghosts[0]; ghost.At == recorder.Ghosts[0].At {
		t.Errorf("it stayed at %v", ghost.At)
	}
}

func TestVerifyingGivesWhatPlayingGave(t *testing.T) {
	recorder := NewRecorder(variant.EndlessKind.Variant().Source(5), 5)
	fly(recorder, 5, 900)
	live := recorder.Playthrough()
	read, err := Read(live.Encode())
	if err != nil || !slices.Equal(read.Timeline, live.Timeline) || !reflect.DeepEqual(read.End.Tally, live.End.Tally) {
		t.Fatalf("%v: the totals are %+v, not %+v", err, read.End.Tally, live.End.Tally)
	}
	last := live.Timeline[len(live.Timeline)-1]
	if last.Maze < 2 || last.Score != live.Summary.Score || last.Time != live.End.Tally.Time || last.At != live.End.Player {
		t.Errorf("the last step is %+v, of a game that ended with %v", last, live.Summary)
	}
	if fly(recorder, 5, 10); live.End.Score != live.Summary.Score || len(live.Timeline) != len(live.Inputs) {
		t.Error("later steps changed the playthrough")
	}
}
