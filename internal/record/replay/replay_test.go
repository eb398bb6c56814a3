package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// fly lets the autopilot play some ticks of a game.
func fly(recorder *Recorder, seed uint64, ticks int) Recording {
	pilot := autopilot.New(seed)
	for ; ticks > 0 && !recorder.Over(); ticks-- {
		recorder.Advance()
		recorder.Step(pilot.Next(recorder.State))
	}
	return recorder.Recording()
}

func shortGame(tb testing.TB) Recording {
	tb.Helper()
	return Record(leveltest.Parse(tb, "#psSs  g#/# ##### #/#sssssss#"), 7, game.Moves("r.+..-d._!l")).Recording
}

func TestAWinOfAllFourLevelsReplays(t *testing.T) {
	for seed := range uint64(10) {
		if won := fly(NewRecorder(variant.Normal(), seed), seed, 10_000); won.Summary.Result == game.Won {
			decoded, err := Read(won.Encode())
			if err != nil || decoded.Summary != won.Summary || decoded.Summary.Level != 4 {
				t.Errorf("%v, %v", decoded.Summary, err)
			}
			return
		}
	}
	t.Error("the autopilot won none of ten games")
}

func TestAReplayOutlivesItsAIs(t *testing.T) {
	recording := fly(NewRecorder(variant.Single(game.NormalGame()[1]), 1), 1, 200)
	recording.Seed++
	for i, ghost := range recording.Source.Levels[0].Ghosts {
		if ghost.AI != levels.Patrol {
			recording.Source.Levels[0].Ghosts[i].AI = "drifter"
		}
	}
	if _, err := Verify(recording); err != nil {
		t.Error(err)
	}
}

func TestAResumedGameGoesOnLikeTheOriginal(t *testing.T) {
	original := NewRecorder(variant.Pack("The last two", game.NormalGame()[2:]), 5)
	saved, err := Read(fly(original, 5, 150).Encode())
	if err != nil {
		t.Fatal(err)
	}
	resumed := saved.Resume()
	if !bytes.Equal(fly(original, 6, 400).Encode(), fly(resumed, 6, 400).Encode()) {
		t.Error("the two games went apart")
	}
}

func TestSeekingBackGivesTheSameState(t *testing.T) {
	playback := NewPlayback(fly(NewRecorder(variant.Normal(), 2), 2, 400))
	describe := func() string { return fmt.Sprint(string(playback.AppendKey(nil)), playback.Score, playback.Tally) }
	var want []string
	for position := range 401 {
		playback.Seek(position)
		want = append(want, describe())
	}
	for _, position := range []int{90, 399, checkpointEvery, checkpointEvery - 1, 0, 300, 299} {
		if playback.Seek(position); describe() != want[position] {
			t.Errorf("the states differ at %d", position)
		}
	}
}

func TestALongPackReplays(t *testing.T) {
	pack := variant.Pack("Many", slices.Repeat([]*levels.Level{leveltest.Parse(t, "ps#")}, 200))
	decoded, err := Read(fly(NewRecorder(pack, 0), 0, 200).Encode())
	if err != nil || decoded.Summary.Level != 200 || decoded.Summary.Result != game.Won || decoded.Source.Category() != pack.Category() {
		t.Errorf("%v, %v", decoded.Summary, err)
	}
}

func TestAnEndlessRunHoldsItsMazesAndGoesOnWithNewOnes(t *testing.T) {
	recorder := NewRecorder(variant.EndlessKind.Variant().Source(3), 3)
	for recorder.Step(game.CheatOn); recorder.Number() < 2 && recorder.Ticks < 5000; {
		fly(recorder, 3, 50)
	}
	recording := recorder.Recording()
	recording.Source.Seed++ // As if the generator had changed.
	decoded, err := Read(recording.Encode())
	if err != nil || len(decoded.Source.Levels) != 2 {
		t.Fatalf("%d mazes, %v", len(decoded.Source.Levels), err)
	}
	if !decoded.Source.Level(3).Equal(variant.EndlessKind.Variant().Source(4).Level(3)) {
		t.Error("the next maze is not the seed's")
	}
}

func TestAnOldGameKeepsItsRules(t *testing.T) {
	recording := Recording{Source: variant.Single(leveltest.Parse(t, "#pfss#", "fruit_points: 700")), Rules: game.FirstRules}
	recording.Summary = summarize(recording.start())
	for _, want := range []int{100, 110} {
		saved, err := Read(recording.Encode())
		if err != nil {
			t.Fatal(err)
		}
		resumed := saved.Resume()
		resumed.Step(game.Move(levels.Right))
		if recording = resumed.Recording(); recording.Summary.Score != want {
			t.Errorf("the score is %d, not %d", recording.Summary.Score, want)
		}
	}
}

func BenchmarkSeekBack(b *testing.B) {
	for _, length := range []int{1_000, 100_000} {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			idle := leveltest.Parse(b, "#ps#g   g#")
			playback := NewPlayback(Record(idle, 0, slices.Repeat(game.Moves{game.NoKey}, length)).Recording)
			playback.Seek(length)
			for b.Loop() {
				playback.Seek(length - 25)
				playback.Seek(length)
			}
		})
	}
}

func TestAnyChangedOrMissingByteIsRejected(t *testing.T) {
	file := bytes.TrimSpace(shortGame(t).Encode())
	if recording, err := Read(file); err != nil || !recording.Cheated() {
		t.Fatal(err)
	}
	for i := range file {
		for _, bit := range []byte{1, 32} {
			changed := slices.Clone(file)
			changed[i] ^= bit
			if _, err := Read(changed); err == nil {
				t.Fatalf("accepted: %s", changed)
			}
		}
		if _, err := Read(file[:i]); err == nil {
			t.Fatalf("accepted the first %d bytes", i)
		}
	}
}

func TestAFalseClaimIsRejectedEvenWithARightChecksum(t *testing.T) {
	for name, alter := range map[string]func(*Recording){
		"a higher score":        func(r *Recording) { r.Summary.Score += 10 },
		"a ghost in a wall":     func(r *Recording) { r.GhostMoves[0] = game.Move(levels.Right) },
		"too few ghost steps":   func(r *Recording) { r.GhostMoves = r.GhostMoves[1:] },
		"too many ghost steps":  func(r *Recording) { r.GhostMoves = append(r.GhostMoves, game.NoKey) },
		"an unknown source":     func(r *Recording) { r.Source.Kind = "other" },
		"no level left to play": func(r *Recording) { r.Players.Skipped = 1 },
		"a name with an escape": func(r *Recording) { r.Players.Name = "\x1b[2J" },
		"an id that is a path":  func(r *Recording) { r.ID = "a/../b" },
	} {
		recording := shortGame(t)
		alter(&recording)
		if _, err := Read(recording.Encode()); err == nil {
			t.Errorf("accepted %s", name)
		}
	}
}

func TestANewerVersionIsRefusedAsSuch(t *testing.T) {
	for _, key := range []string{`"pacmaze_replay":`, `"rules":`} {
		if _, err := Read(bytes.Replace(shortGame(t).Encode(), []byte(key), []byte(key+"9"), 1)); !errors.Is(err, ErrNewer) {
			t.Errorf("%s %v", key, err)
		}
	}
}

// FuzzDecode also seals its input with a right checksum, to get at what lies behind that.
func FuzzDecode(f *testing.F) {
	var file envelope
	if err := json.Unmarshal(shortGame(f).Encode(), &file); err != nil {
		f.Fatal(err)
	}
	f.Add([]byte(file.Game))
	f.Add(seal(file.Game, game.LatestRules))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, candidate := range [][]byte{data, seal(data, game.LatestRules)} {
			if recording, err := Read(candidate); err == nil {
				if _, err := Read(recording.Encode()); err != nil {
					t.Fatalf("it reads, but not when written again: %v", err)
				}
			}
		}
	})
}

func TestAReplayKeepsItsCastAndItsFirstMaze(t *testing.T) {
	cast := Players{Name: "Zoë <3", PacMan: Autopilot, Ghosts: Bot, Versus: 2, Practice: true, Skipped: 2}
	recording := fly(cast.Start(variant.EndlessKind.Variant().Source(3), 3), 3, 50)
	recording.Resigned = true
	decoded, err := Read(recording.Encode())
	if err != nil || decoded.Players != cast || !decoded.Resigned || decoded.Summary.Level != 3 {
		t.Errorf("%+v, %v, %v", decoded.Players, decoded.Summary, err)
	}
}
