package cli

import (
	"os"
	"strings"
	"testing"

	"pacmaze/internal/game/variant"
	"pacmaze/levels"
	"pacmaze/scores"
)

// step is a command line, with its status and a part of what it prints.
type step struct {
	line   string
	status int
	prints string
}

func runSteps(t *testing.T, files map[string]string, steps ...step) {
	t.Helper()
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, s := range steps {
		if stdout, stderr, status := run(s.line); status != s.status || !strings.Contains(stdout+stderr, s.prints) {
			t.Errorf("%s: status %d: %.400q%q", s.line, status, stdout, stderr)
		}
	}
}

func expectSameLevel(t *testing.T, a, b string) {
	t.Helper()
	first, _, _ := run("convert " + a + " -")
	if second, stderr, _ := run("convert " + b + " -"); first != second || first == "" {
		t.Errorf("%s and %s differ:\n%s%s%s", a, b, first, second, stderr)
	}
}

func TestAPackIsMadeCheckedRunAndUnpacked(t *testing.T) {
	inScratchFolder(t)
	runSteps(t, map[string]string{"maze.txt": "../../up\n#P.#.#\n", "two.pac": "Jo\n/tmp/x\n1\n4\n#pS#\nmusic: on\n"},
		step{"pack -o game.pack --title Tour maze.txt two.pac", 0, "maze.txt: warning: dropped 1 pellet"},
		step{"check game.pack", 0, "game.pack: ok (a pack of 2 arcade levels)"},
		step{"run game.pack r --json", 0, `"score":10,"lives":3,"power":0,"level":2`},
		step{"run game.pack rr", 0, "result   won"},
		step{"run game.pack#2 r --json", 0, `"score":50,`},
		step{"scores game.pack", 0, "No scores yet"},
		step{"solve game.pack", 1, "name one, as in game.pack#1"},
		step{"pack -o - game.pack#2 game.pack", 0, "--- level 3\nJo\n"},
		step{"unpack game.pack out/in", 0, "2 levels"},
		step{"unpack game.pack out/in", 0, "2 levels"},
		step{"convert level2 out/in/02.pac", 0, ""},
		step{"unpack game.pack out/in", 1, "02.pac exists, so nothing is written"},
		step{"unpack game.pack out/in --force", 0, "2 levels"},
		step{"unpack two.pac out", 1, "not a pack"},
		step{"pack -o two.pac maze.txt", 2, "ending in .pack"},
		step{"pack -o bad.pack two.pac draft.pac", 1, "no player"},
		step{"pack -o bad.pack two.pac box.JSON", 1, "can't mix arcade levels (level 1) with puzzles (level 2)"},
		step{"check bad.pack", 1, "no such file"},
	)
	expectSameLevel(t, "maze.txt", "out/in/01.pac")
	expectSameLevel(t, "two.pac", "out/in/02.pac")
}

func TestAMixedPackIsNoGameButCanBeUnpacked(t *testing.T) {
	inScratchFolder(t)
	mixed := map[string]string{"m": "pacmaze_pack: 1\n--- level\n\n\n1\n2\nps\n--- level\n{\"tiles\": [[\"p\", \"x\"]]}\n--- end\n"}
	for _, line := range []string{"check m", "run m r", "play m", "scores m", "add m"} {
		runSteps(t, mixed, step{line, 1, "can't mix"})
	}
	runSteps(t, nil, step{"unpack m out", 0, "2 levels"})
}

func TestAPackOfPuzzlesRunsOnAndShowsProgress(t *testing.T) {
	inScratchFolder(t)
	runSteps(t, map[string]string{"hop.json": `{"tiles": [["x", "p"]], "title": "Hop"}`},
		step{"pack -o p.pack hop.json box.JSON", 0, "2 puzzles"},
		step{"run p.pack lrrrrr --json", 0, `"result":"won","moves":5`},
	)
	hop, err := levels.Load("hop.json")
	if err == nil {
		_, err = scores.Open("home").Update(func(scores.Book) []scores.Change {
			return []scores.Change{scores.PutWin(variant.Category(hop.Fingerprint()), scores.PuzzleWin{Moves: 1}, false)}
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	runSteps(t, nil, step{"scores p.pack", 0, "1 move, 0 points\n  2  \ufffd"}, step{"scores p.pack", 0, "not solved yet\nSolved 1 of 2."})
}

func TestAddReplacesNothingUnasked(t *testing.T) {
	inScratchFolder(t)
	runSteps(t, map[string]string{"level1.lay": "%P.o%\n", "blob": `{"tiles": [["p", "x"]]}`},
		step{"add draft.pac box.JSON blob", 1, "blob: added to MY LEVELS as blob.json"},
		step{"check draft", 1, "no such file"},
		step{"add box.JSON", 0, "has it already, as box.json"},
		step{"add level1.lay", 1, "not added: another level1.pac is in MY LEVELS already"},
		step{"check level1", 0, "4x1"},
		step{"add level1.lay --force", 0, "a Berkeley layout"},
		step{"check level1 home/trash/1/level1.pac", 0, "level1: ok (arcade, 5x1, 0 ghosts)\nhome/trash/1/level1.pac: ok (arcade, 4x1"},
		step{"pack -o Hops.pack box blob", 0, ""},
		step{"add Hops.pack", 0, "2 puzzles"},
		step{"levels", 0, "2 levels  Hops"},
	)
}

func TestConvertKeepsStrayBytesOrSaysFirstThatItCannot(t *testing.T) {
	inScratchFolder(t)
	const latin = "{\"tiles\": [[\"p\", \"x\"]],\n\"author\": \"Ren\xe9\"}"
	deep := "\n\n1\n2\nps\ndeep: " + strings.Repeat("[", 10_000) + strings.Repeat("]", 10_000)
	runSteps(t, map[string]string{"old.json": latin, "deep.pac": deep},
		step{"check old.json", 0, "warning: there are bytes that aren't UTF-8 in line 2: save the file as UTF-8\nold.json: ok"},
		step{"convert old.json kept.pac", 0, "line 2"},
		step{"convert old.json new.json", 0, "JSON can't keep"},
		step{"convert old.json old.json", 1, "left as it is"},
		step{"convert deep.pac old.json", 1, "could not be read back"},
	)
	for name, want := range map[string]string{"old.json": latin, "kept.pac": "Ren\xe9\n", "new.json": "Ren\ufffd"} {
		if got, _ := os.ReadFile(name); !strings.Contains(string(got), want) {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestTheManualsPacksAreMadeAndWon(t *testing.T) {
	examples := codeBlocks(t, "packs.md")
	inScratchFolder(t)
	for line := range strings.Lines(strings.ReplaceAll(examples[0], `"Grand tour"`, "Tour")) {
		line, _, _ = strings.Cut(strings.TrimPrefix(line, "./pacman.sh"), "#")
		runSteps(t, nil, step{line, 0, "3 "})
	}
	runSteps(t, map[string]string{"example": examples[1]}, step{"run example rrl", 0, "result   won"})
}
