package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"pacmaze/internal/autopilot"
	"pacmaze/internal/game"
	"pacmaze/internal/leveltest"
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
	return Record(leveltest.Parse(tb, "#psSs  g#/# ##### #/#sssssss#"), 7, game.Moves("r.+..-d._!l"))
}

func TestAWinOfAllFourLevelsReplays(t *testing.T) {
	for seed := range uint64(10) {
		if won := fly(NewRecorder(game.NormalGame(), seed), seed, 10_000); won.Summary.Result == game.Won {
			decoded, err := Decode(won.Encode())
			if err != nil || decoded.Summary != won.Summary || decoded.Summary.Level != 4 {
				t.Errorf("%v, %v", decoded.Summary, err)
			}
			return
		}
	}
	t.Error("the autopilot won none of ten games")
}

func TestAReplayOutlivesItsAIs(t *testing.T) {
	recording := fly(NewRecorder(game.NormalGame()[1:2], 1), 1, 200)
	recording.Seed++
	for i, ghost := range recording.Levels[0].Ghosts {
		if ghost.AI != levels.Patrol {
			recording.Levels[0].Ghosts[i].AI = "drifter"
		}
	}
	if err := Verify(recording); err != nil {
		t.Error(err)
	}
}

func TestAResumedGameGoesOnLikeTheOriginal(t *testing.T) {
	original := NewRecorder(game.NormalGame()[2:], 5)
	saved, err := Decode(fly(original, 5, 150).Encode())
	if err != nil {
		t.Fatal(err)
	}
	resumed, err := Resume(saved)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(fly(original, 6, 400).Encode(), fly(resumed, 6, 400).Encode()) {
		t.Error("the two games went apart")
	}
}

func TestSeekingBackGivesTheSameState(t *testing.T) {
	playback := NewPlayback(fly(NewRecorder(game.NormalGame(), 2), 2, 400))
	playback.Seek(90)
	want := playback.AppendKey(nil)
	playback.Seek(400)
	if playback.Seek(90); !bytes.Equal(playback.AppendKey(nil), want) {
		t.Error("the states differ")
	}
}

func TestAnyChangedOrMissingByteIsRejected(t *testing.T) {
	file := bytes.TrimSpace(shortGame(t).Encode())
	if recording, err := Decode(file); err != nil || !recording.Cheated() {
		t.Fatal(err)
	}
	for i := range file {
		for _, bit := range []byte{1, 32} {
			changed := slices.Clone(file)
			changed[i] ^= bit
			if _, err := Decode(changed); err == nil {
				t.Fatalf("accepted: %s", changed)
			}
		}
		if _, err := Decode(file[:i]); err == nil {
			t.Fatalf("accepted the first %d bytes", i)
		}
	}
}

func TestAFalseClaimIsRejectedEvenWithARightChecksum(t *testing.T) {
	for name, alter := range map[string]func(*Recording){
		"a higher score":       func(r *Recording) { r.Summary.Score += 10 },
		"a ghost in a wall":    func(r *Recording) { r.Choices[0] = levels.Right },
		"too few ghost steps":  func(r *Recording) { r.Choices = r.Choices[1:] },
		"too many ghost steps": func(r *Recording) { r.Choices = append(r.Choices, levels.None) },
		"an id that is a path": func(r *Recording) { r.ID = "a/../b" },
	} {
		recording := shortGame(t)
		alter(&recording)
		if _, err := Decode(recording.Encode()); err == nil {
			t.Errorf("accepted %s", name)
		}
	}
}

func TestANewerVersionIsRefusedAsSuch(t *testing.T) {
	for _, key := range []string{`"pacmaze_replay":`, `"rules":`} {
		if _, err := Decode(bytes.Replace(shortGame(t).Encode(), []byte(key), []byte(key+"9"), 1)); !errors.Is(err, ErrNewer) {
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
	f.Add(seal(file.Game))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, candidate := range [][]byte{data, seal(data)} {
			if recording, err := Decode(candidate); err == nil {
				if _, err := Decode(recording.Encode()); err != nil {
					t.Fatalf("it reads, but not when written again: %v", err)
				}
			}
		}
	})
}
