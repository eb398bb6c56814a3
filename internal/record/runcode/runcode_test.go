package runcode

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/testkit/greedy"
)

// playOut lets the greedy player finish a game. At times it fumbles, with any key at all.
func playOut(recorder *replay.Recorder, fumbleEvery int) replay.Playthrough {
	greedy, random := greedy.New(1), rand.New(rand.NewPCG(1, 2))
	for !recorder.Over() {
		recorder.Advance()
		in := greedy.Next(recorder.State)
		if random.IntN(fumbleEvery) == 0 {
			in = game.Input("udlr._"[random.IntN(6)])
		}
		recorder.Step(in)
	}
	return recorder.Playthrough()
}

func seven() variant.Source { return variant.EndlessKind.Variant().Source(7) }

func mustWrite(tb testing.TB, r replay.Playthrough, name string) string {
	tb.Helper()
	code, err := Write(r, name)
	if err != nil {
		tb.Fatal(err)
	}
	return code
}

func sample(tb testing.TB) string {
	tb.Helper()
	return mustWrite(tb, playOut(replay.NewRecorder(seven(), 7), 8), "Ann")
}

func TestEveryBuiltInGameComesBackFromItsCode(t *testing.T) {
	for _, row := range variant.BuiltIn() {
		played := playOut(replay.NewRecorder(row.Source(20261226), 20261226), 8)
		code := mustWrite(t, played, "Zoë 吃豆人")
		if !regexp.MustCompile(`^pacmaze:[0-9A-Za-z]{1,991}$`).MatchString(code) {
			t.Errorf("%s: %s", row.Kind, code)
		}
		read, err := Read(code)
		if err != nil || !verifies(read) || read.Summary != played.Summary || !slices.Equal(read.GhostMoves, played.GhostMoves) {
			t.Errorf("%s: %v, not %v: %v", row.Kind, read.Summary, played.Summary, err)
		}
		if read.Players.Name != "Zoë 吃豆人" || mustWrite(t, read, read.Players.Name) != code {
			t.Errorf("%s: %q, or another code", row.Kind, read.Players.Name)
		}
		if renamed, _ := Read(mustWrite(t, played, "Bob")); renamed.ID != read.ID {
			t.Errorf("%s: the same keys have two ids", row.Kind)
		}
	}
}

func TestAGameGivenUpHasACodeEvenDuringReady(t *testing.T) {
	recorder, pilot := replay.NewRecorder(seven(), 7), autopilot.New(7)
	for !recorder.Advance() {
		recorder.Step(pilot.Next(recorder.State))
	}
	played := recorder.Playthrough()
	played.Resigned = true
	if read, err := Read(mustWrite(t, played, "Ann")); err != nil || read.Summary != played.Summary || !read.Resigned {
		t.Errorf("%v, not %v: %v", read.Summary, played.Summary, err)
	}
}

func TestWhatCannotBeComparedHasNoCode(t *testing.T) {
	cheated, steered, swapped := replay.NewRecorder(seven(), 7), replay.NewRecorder(seven(), 7), seven()
	cheated.Step(game.CheatOn)
	cheated.Step(game.CheatOff)
	for range 20 {
		steered.Play(game.Orders{Player: game.NoKey, Ghosts: game.Moves("....")})
	}
	swapped.Levels = game.NormalGame()[:1]
	for why, r := range map[string]replay.Playthrough{
		"cheat":        playOut(cheated, 1),
		"steered":      playOut(steered, 1),
		"own mazes":    playOut(replay.NewRecorder(swapped, 7), 1),
		"luck":         playOut(replay.NewRecorder(seven(), 8), 1),
		"A bot":        playOut(replay.Players{PacMan: replay.Bot}.Start(seven(), 7), 1),
		"autopilot":    playOut(replay.Players{PacMan: replay.Autopilot}.Start(seven(), 7), 1),
		"PRACTICE":     playOut(replay.Players{Practice: true}.Start(seven(), 7), 1),
		"from a seed":  playOut(replay.NewRecorder(variant.Single(game.NormalGame()[0]), 7), 1),
		"not finished": replay.NewRecorder(seven(), 7).Playthrough(),
	} {
		if _, err := Write(r, "Ann"); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s: %v", why, err)
		}
	}
}

func wrapped(code, joint string, width int) string {
	var lines []string
	for line := range slices.Chunk([]byte(code), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, joint)
}

func TestACodeIsFoundInMailAndChat(t *testing.T) {
	code := sample(t)
	for _, pasted := range []string{
		"Beat this: " + code + " if you can",
		"pacmaze: my best so far\n`" + code + "`.",
		code + "\nSee you",
		"P" + code[1:],
		"> > " + wrapped(code, "\r\n> > ", 5),
		wrapped(code, "=\r", 72),
		wrapped(code, "\u200b", 30),
		code[:50] + " oops, here is all of it: " + code,
	} {
		if claim, err := Find(pasted); err != nil || claim.Name != "Ann" {
			t.Errorf("%q: %v", pasted, err)
		}
	}
	if _, err := Find("pacmaze: no such file"); !errors.Is(err, ErrNone) {
		t.Error(err)
	}
}

func TestACodeIsFoundWithoutItsPrefix(t *testing.T) {
	code := sample(t)
	want, _ := Find(code)
	bare := strings.TrimPrefix(code, prefix)
	for _, text := range []string{bare, ":" + bare + "\n", "Beat 1230: '" + bare + "'!", wrapped(bare, "\n> ", 20)} {
		if got, err := Find(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := Find(bare[:len(bare)-3]); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("a cut code: %v", err)
	}
	for seed := range 20_000 {
		if _, err := Find(fmt.Sprint(1_000_000 + seed)); !errors.Is(err, ErrNone) {
			t.Fatalf("the seed %d is taken for a code: %v", 1_000_000+seed, err)
		}
	}
}

func TestDamageIsRefusedWithItsCause(t *testing.T) {
	code := sample(t)
	expect := func(pasted, cause string) {
		t.Helper()
		if _, err := Find(pasted); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q is not %s: %v", pasted, cause, err)
		}
	}
	for i := len(prefix) + 1; i < len(code); i++ {
		expect(code[:i], "cut short")
		expect(code[:i]+strings.Repeat(" see you", 40), "cut short")
		altered := code[:i-1] + map[bool]string{true: "b", false: "a"}[code[i-1] == 'a'] + code[i:]
		expect(altered, "altered")
		expect(wrapped(altered, "\n> ", 72), "altered")
	}
	expect(prefix+checked("2100", headCheckDigits), "newer")
}

func TestAForgedCodeIsRefusedEvenWithRightChecks(t *testing.T) {
	honest, _ := Find(sample(t))
	for name, forge := range map[string]func(*Claim){
		"a higher score":    func(c *Claim) { c.Score += 10 },
		"another level":     func(c *Claim) { c.Level++ },
		"another seed":      func(c *Claim) { c.Seed++ },
		"another end":       func(c *Claim) { c.digest++ },
		"steps after it":    func(c *Claim) { c.steps++ },
		"steps for ever":    func(c *Claim) { c.steps = mostSteps + 1 },
		"keys left over":    func(c *Claim) { c.keys = new(big.Int).Lsh(c.keys, 64) },
		"an escape code":    func(c *Claim) { c.Name = "\x1b[2J" },
		"a long name":       func(c *Claim) { c.Name = strings.Repeat("a", LongestName+1) },
		"a game of a file":  func(c *Claim) { c.Kind = variant.PackKind },
		"a day that is not": func(c *Claim) { c.Kind = variant.DailyKind },
		"later rules":       func(c *Claim) { c.rules = game.LatestRules + 1 },
	} {
		forged := honest
		forge(&forged)
		if _, err := Read(wrap(forged.bytes())); err == nil {
			t.Errorf("accepted %s", name)
		}
	}
}

// FuzzRead also gives its input right checks, to get at what lies behind them.
func FuzzRead(f *testing.F) {
	claim, _ := Find(sample(f))
	f.Add(claim.bytes())
	f.Add([]byte(sample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, pasted := range []string{string(data), wrap(data)} {
			if read, err := Read(pasted); err == nil && !verifies(read) {
				t.Fatal("it reads, but is no legal game")
			}
		}
	})
}

// BenchmarkRead reads five minutes of BLITZ, in which every so many keys are random, and reports the code's length.
func BenchmarkRead(b *testing.B) {
	for _, every := range []int{1000, 8, 1} {
		code := mustWrite(b, playOut(replay.NewRecorder(variant.BlitzKind.Variant().Source(202653), 202653), every), "Ann")
		b.Run(fmt.Sprint(every), func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(code)
			}
			b.ReportMetric(float64(len(code)), "characters")
		})
	}
}

func verifies(played replay.Playthrough) bool {
	_, err := replay.Verify(played.Recording)
	return err == nil
}
