package runcode

import (
	"context"
	"encoding/base64"
	"encoding/hex"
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
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/internal/text"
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

func Read(pasted string) (replay.Playthrough, error) {
	claim, err := Find(pasted)
	if err != nil {
		return replay.Playthrough{}, err
	}
	return claim.Play()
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
		"not solved":   replay.Record(builtin.All()[0].Level(), 0, nil),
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
	expect(prefix+"2100"+checksum("2100", headCheckDigits), "newer")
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
		if _, err := Read(forged.Code()); err == nil {
			t.Errorf("accepted %s", name)
		}
	}
}

// shelf is a Library in memory.
type shelf []variant.Source

func (s shelf) FindGame(_ context.Context, of variant.Category, isTitle func(string) bool) (_ variant.Source, other string) {
	for _, from := range s {
		if from.Category() == of {
			return from, ""
		} else if isTitle(from.Title) {
			other = "mine.pac"
		}
	}
	return variant.Source{}, other
}

func TestLevelsPacksAndPuzzlesComeBackForThoseWhoHaveThem(t *testing.T) {
	mazes := game.NormalGame()
	games := []replay.Playthrough{
		playOut(replay.NewRecorder(variant.Single(mazes[1]), 7), 8),
		playOut(replay.NewRecorder(variant.Pack("Tour", mazes[:2]), 8), 8),
	}
	for _, puzzle := range builtin.All() {
		games = append(games, replay.Record(puzzle.Level(), 0, puzzle.Solution))
	}
	for _, played := range games {
		claim, err := Find(mustWrite(t, played, "Ann"))
		if err != nil {
			t.Fatal(err)
		}
		renamed, edited := played.Source, variant.Single(mazes[3])
		renamed.Title, edited.Title = "Another title", played.Source.Title
		read, err := claim.PlayFrom(t.Context(), shelf{edited, renamed})
		if err != nil || !verifies(read) || read.Summary != played.Summary || read.Players.Name != "Ann" {
			t.Fatalf("%s: %v, not %v: %v", claim.Game(), read.Summary, played.Summary, err)
		}
		if again, _ := ClaimOf(read, "Bob"); again.ID() != claim.ID() {
			t.Errorf("%s has another id under another title", claim.Game())
		}
		for want, has := range map[string]shelf{", which is not in": nil, ", but not the version that you have in mine.pac": {edited}} {
			if _, err := claim.PlayFrom(t.Context(), has); !strings.Contains(fmt.Sprint(err), played.Source.Title+`"`+want) {
				t.Errorf("%s: %v", claim.Game(), err)
			}
		}
	}
}

func TestATitleIsCutAndCleanedAndAForgedOneIsRefused(t *testing.T) {
	from := variant.Pack("\x1b[2J\xff"+strings.Repeat("吃", 100), game.NormalGame())
	claim, err := Find(mustWrite(t, playOut(replay.NewRecorder(from, 7), 1), "Ann"))
	if want := "\ufffd[2J\ufffd" + strings.Repeat("吃", longestTitle-5); err != nil || claim.Title != want {
		t.Errorf("%q: %v", claim.Title, err)
	}
	for _, claim.Title = range []string{"\x1b[2J", "\xff", strings.Repeat("a", longestTitle+1)} {
		if _, err := Find(claim.Code()); err == nil {
			t.Errorf("accepted %q", claim.Title)
		}
	}
}

// BenchmarkFindInJunk reads the largest file that a club does.
func BenchmarkFindInJunk(b *testing.B) {
	noise := make([]byte, MostText)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, junk := range map[string]string{
		"noise":  strings.ReplaceAll(string(noise), "\x00", " "),
		"prose":  "It was 10:15, and nobody had eaten the last pellet.\r\n",
		"base64": wrapped(base64.StdEncoding.EncodeToString(noise), "\n", 76),
		"hex":    wrapped(hex.EncodeToString(noise), "\n", 64),
		"prefix": prefix,
		"heads":  prefix + "1",
	} {
		file := []byte(strings.Repeat(junk, MostText/len(junk)+1)[:MostText])
		b.Run(name, func(b *testing.B) {
			for b.SetBytes(MostText); b.Loop(); {
				pasted, _ := text.Decode(file)
				_, _ = Find(pasted)
			}
		})
	}
}

// FuzzRead also gives its input right checks, to get at what lies behind them.
func FuzzRead(f *testing.F) {
	claim, _ := Find(sample(f))
	f.Add(claim.encodeBody())
	f.Add([]byte(sample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, pasted := range []string{string(data), encodeText(data)} {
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
