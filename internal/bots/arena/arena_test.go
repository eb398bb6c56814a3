package arena

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/bots"
	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/testkit/leveltest"
)

// The test binary is also a Pac-Man bot that answers at once, and runs in circles.
func TestMain(m *testing.M) {
	if os.Getenv("BE_A_BOT") == "" {
		os.Exit(m.Run())
	}
	lines, steps := bufio.NewReaderSize(os.Stdin, 1<<20), 0
	for line, err := lines.ReadSlice('\n'); err == nil; line, err = lines.ReadSlice('\n') {
		if bytes.HasPrefix(line, []byte(`{"type":"step"`)) {
			steps++
			fmt.Printf("%c\n", "ludr"[steps/3%4])
		}
	}
}

// eachStep returns a shell bot that runs a command for every step.
func eachStep(command string) string {
	return `while read -r line; do case $line in *'"step"'*) ` + command + `;; esac; done`
}

func match(from variant.Source, games int, bots ...bots.Spec) Match {
	return Match{
		Source: func(uint64) variant.Source { return from }, Bots: bots, Games: games, Workers: 1, StepTime: time.Minute, MaxTicks: 20_000,
		Finished: func(_ Game, recording replay.Recording) error {
			_, err := replay.Verify(recording)
			return err
		},
	}
}

func play(tb testing.TB, m Match) []Game {
	tb.Helper()
	games, err := m.Play()
	if err != nil {
		tb.Fatal(err)
	}
	return games
}

func TestTheResultsDoNotDependOnTheWorkers(t *testing.T) {
	m := match(variant.Single(game.NormalGame()[3]), 5, bots.Spec{Role: bots.Ghosts, Command: eachStep("echo uldr")})
	m.FirstSeed, m.MaxTicks = 7, 60
	alone := play(t, m)
	m.Workers = 3
	if together := play(t, m); !slices.Equal(alone, together) || alone[4].Seed != 11 || alone[0].Ticks != 60 || alone[0].Result != game.Playing {
		t.Errorf("%v against %v", alone, together)
	}
}

func TestABotIsToldWhatTheProtocolSays(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	pack := variant.Pack("", game.Levels{leveltest.Parse(t, "#pSs#g #"), leveltest.Parse(t, "ps#")})
	m := match(pack, 1, bots.Spec{Role: bots.PacMan, Command: "tee " + log + " | " + eachStep("echo R")})
	m.FirstSeed = 4
	if games := play(t, m); games[0] != (Game{Seed: 4, Result: game.Won, Score: 70, Level: 2, Ticks: 3}) {
		t.Errorf("%+v", games[0])
	}
	want := `{"type":"level","protocol":1,"role":"pacman","seed":4,"number":1,"level":{"tiles":[["w","p","pp","pe","w",".",".","w"]],"title":"Test","mode":"arcade","required_crystals":0,"all_crystals":true,"ghosts":[{"at":[5,0]}]},"step_ms":60000}
{"type":"step","tick":0,"player":[1,0],"facing":"","options":"r","score":0,"lives":3,"power":0,"ghosts":[{"at":[5,0],"edible":false,"eaten":false,"options":"r"}],"changed":[{"at":[1,0],"tile":"."}]}
{"type":"step","tick":1,"player":[2,0],"facing":"r","options":"lr","score":50,"lives":3,"power":30,"ghosts":[{"at":[5,0],"edible":true,"eaten":false,"options":"r"}],"changed":[{"at":[2,0],"tile":"."}]}
{"type":"level","protocol":1,"role":"pacman","seed":4,"number":2,"level":{"tiles":[["p","pe","w"]],"title":"Test","mode":"arcade","required_crystals":0,"all_crystals":true},"step_ms":60000}
{"type":"step","tick":0,"player":[0,0],"facing":"","options":"r","score":60,"lives":3,"power":0,"ghosts":[],"changed":[{"at":[0,0],"tile":"."}]}
{"type":"end","result":"won","score":70}
`
	if told, _ := os.ReadFile(log); string(told) != want {
		t.Errorf("it was told:\n%s", told)
	}
}

func TestAFaultEndsOneGameAndSaysWhatAndWhen(t *testing.T) {
	const once = "read -r level; read -r step; echo .; "
	for command, want := range map[string]string{
		"exit 3":                               "step 1 of level 1, the Pac-Man bot exited (exit status 3)",
		once + "read -r step; kill -s SEGV $$": "step 2 of level 1, the Pac-Man bot exited",
		once + "sleep 600":                     "step 2 of level 1, the Pac-Man bot gave no answer within",
		"./no-such-bot":                        "is its command spelled right?",
		"read -r level":                        "until its input is closed?",
		"yes r":                                "flooded",
		"cat /dev/zero":                        "flooded",
		eachStep(`printf 'hi\033[2J\n'`):       `step 1 of level 1, the Pac-Man bot answered "hi\x1b[2J"`,
		eachStep("echo"):                       `answered ""`,
		once + "exec 0<&-; echo .; exec sleep 600": "the Pac-Man bot",
	} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			m := match(variant.Single(leveltest.Parse(t, "#p s#")), 2, bots.Spec{Role: bots.PacMan, Command: command, Stderr: io.Discard})
			if strings.Contains(command, "sleep") {
				m.StepTime = 50 * time.Millisecond
			}
			for _, played := range play(t, m) {
				if played.Result != Faulted || !strings.Contains(played.Fault, want) {
					t.Errorf("%+v", played)
				}
			}
		})
	}
}

func TestSummarize(t *testing.T) {
	r := Summarize([]Game{{Seed: 0, Score: 40, Result: game.Won}, {Seed: 1, Result: Faulted}, {Seed: 2, Score: 10}, {Seed: 3, Score: 30}})
	if got := fmt.Sprintf("%d %d %g %g %.1f", r.Won, r.Faults, r.MeanScore, r.MedianScore, r.Deviation); got != "1 1 20 20 15.8" {
		t.Error(got)
	}
}

func TestTheWorstGameIsNoWinWhileAnotherWasLost(t *testing.T) {
	games := []Game{{Seed: 0, Score: 10, Result: game.Won}, {Seed: 1, Score: 90}, {Seed: 2, Score: 50}, {Seed: 3, Score: 20, Result: game.Won}, {Seed: 4, Score: 60, Result: Faulted}}
	for _, c := range []struct {
		side        bots.Role
		games       int
		worst, best uint64
	}{{bots.PacMan, 4, 2, 3}, {bots.Ghosts, 4, 3, 2}, {bots.PacMan, 5, 4, 3}, {bots.Ghosts, 5, 4, 2}} {
		if worst, best := Summarize(games[:c.games]).Extremes(c.side); worst.Seed != c.worst || best.Seed != c.best {
			t.Errorf("%+v: got %d and %d", c, worst.Seed, best.Seed)
		}
	}
}

func TestOnlyABotThatHasNeverAnsweredIsGivenUp(t *testing.T) {
	for command, want := range map[string]int{"exec sleep 600": mostTimeouts, "read -r level; read -r step; echo .; exec sleep 600": 4} {
		m := match(variant.Single(leveltest.Parse(t, "#p s#")), 4, bots.Spec{Role: bots.PacMan, Command: command, StartTime: time.Minute})
		if m.StepTime = 20 * time.Millisecond; want == mostTimeouts {
			m.Bots[0].StartTime = m.StepTime
		}
		games := play(t, m)
		if waited := strings.Count(fmt.Sprint(games), "bot gave no answer"); waited != want || Summarize(games).Faults != 4 {
			t.Errorf("%s: %+v", command, games)
		}
	}
}

func BenchmarkStepsWithABot(b *testing.B) {
	m := match(variant.Single(game.NormalGame()[3]), 200, bots.Spec{Role: bots.PacMan, Command: "BE_A_BOT=1 exec " + os.Args[0]})
	m.Finished = func(Game, replay.Recording) error { return nil }
	steps := 0
	for b.Loop() {
		for _, played := range play(b, m) {
			if steps += played.Ticks; played.Fault != "" {
				b.Fatal(played.Fault)
			}
		}
	}
	b.ReportMetric(float64(steps)/b.Elapsed().Seconds(), "steps/s")
}
