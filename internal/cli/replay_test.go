package cli

import (
	"os"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
)

// loseGame runs left until the ghosts have had every life. The first few steps are theirs to sit out.
func loseGame(from variant.Source, seed uint64, frozen int) replay.Recording {
	recorder := replay.NewRecorder(from, seed)
	for ; !recorder.Over(); frozen-- {
		recorder.Play(game.Orders{Player: game.Move(levels.Left), Ghosts: game.Moves("....")[:min(max(frozen, 0), 4)]})
	}
	return recorder.Recording()
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestVerifyAndCodeJudgeAGame(t *testing.T) {
	inScratchFolder(t)
	endless := variant.EndlessKind.Variant().Source(7)
	swapped := endless
	swapped.Levels = game.NormalGame()[:1]
	writeFile(t, "own", loseGame(endless, 7, 0).Encode())
	writeFile(t, "steered", loseGame(endless, 7, 40).Encode())
	writeFile(t, "luck", loseGame(endless, 8, 0).Encode())
	writeFile(t, "swapped", loseGame(swapped, 7, 0).Encode())
	code, _, _ := run("code own --name Ann")
	writeFile(t, "mail", []byte("\ufeffAnn wrote:\r\n> "+code[:20]+"\r\n> "+code[20:]))
	stdin := os.Stdin
	defer func() { os.Stdin = stdin }()
	os.Stdin, _ = os.Open("mail")
	run("arena endless --games 1 --max-ticks 9 --replays .")
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"replay --verify own", 0, "game    endless, seed 7\nmazes   that seed's own\nghosts  their own moves for that seed\n"},
		{"replay --verify steered", 0, "ghosts  steered"},
		{"replay --verify luck", 0, "luck    seed 8, not"},
		{"replay --verify seed-0.replay", 0, "The autopilot played"},
		{"replay --verify swapped", 1, "swapped: it claims to be endless, seed 7, but its mazes are not"},
		{"replay --verify " + code, 0, "player  Ann"},
		{"replay --verify " + code[:30], 1, "cut short"},
		{"replay --verify mail", 0, "player  Ann"},
		{"replay --verify -", 0, "standard input: verified"},
		{"replay --verify draft.pac", 1, "not a Pacmaze replay"},
		{"replay --verify nowhere", 1, "no such file"},
		{"code mail", 0, code},
		{"code steered", 1, "ghosts were steered"},
		{"code own --name \x1b[2J", 2, "control codes"},
	} {
		if stdout, stderr, status := run(c.line); status != c.status || !strings.Contains(stdout+stderr, c.says) {
			t.Errorf("%q: status %d\n%s%s", c.line, status, stdout, stderr)
		}
	}
}
