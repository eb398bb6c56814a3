package e2e

import (
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var clubFixture = filepath.Join("testdata", "releases", "v3", "club")

func TestRunCodesOfVersion1AreReadAndWrittenAsEver(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	files, _ := filepath.Glob(filepath.Join(clubFixture, "folder", "*"))
	for _, file := range files {
		code, _ := os.ReadFile(file)
		if stdout, stderr, _ := u.run("code", string(code)); stdout != strings.TrimSpace(string(code))+"\n" {
			t.Errorf("%s: %s%s", file, stdout, stderr)
		}
	}
	if len(files) != 5 {
		t.Error(files)
	}
}

// clubMember returns a user with a fixture's data, whose club is a copy of the fixture's folder.
func clubMember(t *testing.T, fixture string) *user {
	t.Helper()
	u := newUser(t)
	folder := filepath.Join(u.dir, "folder")
	membership, _ := os.ReadFile(filepath.Join(fixture, "player", "club.json"))
	if err := errors.Join(
		os.CopyFS(u.home, os.DirFS(filepath.Join(fixture, "player"))), os.CopyFS(folder, os.DirFS(filepath.Join(fixture, "folder"))),
		os.WriteFile(filepath.Join(u.home, "club.json"), []byte(strings.Replace(string(membership), "/srv/pacmaze", folder, 1)), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	return u
}

func TestAClubWithMemberFilesOpens(t *testing.T) {
	t.Parallel()
	u := clubMember(t, filepath.Join("testdata", "releases", "v4", "club"))
	if stdout, stderr, _ := u.run("club"); !strings.Contains(stdout, "also     Ann\nmembers  Annie, Bob\nruns     2 files") || stderr != "" {
		t.Error(stdout, stderr)
	}
}

func TestAClubAndFriendsOfFormat1Open(t *testing.T) {
	t.Parallel()
	u := clubMember(t, clubFixture)
	if stdout, _, _ := u.run("club"); !strings.Contains(stdout, "5 files; of yours, 0 sent now, 0 waiting") {
		t.Error(stdout)
	}
	if top := u.scores("daily", "--club", "--seed", "20261229"); len(top) != 2 || top[0].Name != "Ann" || top[0].Score != 220 || top[1].Name != "Bob" {
		t.Errorf("%+v", top)
	}
	term := u.start()
	term.expect("HIGH SCORE")
	term.send("r")
	term.expect("2 friends", "Ann", "4030")
}

func TestACodeGoesToTheSystemsClipboard(t *testing.T) {
	t.Parallel()
	tools := t.TempDir() // Stand-ins for the clipboard's programs on Linux and macOS.
	for _, name := range []string{"xclip", "pbcopy"} {
		if err := os.WriteFile(filepath.Join(tools, name), []byte("#!/bin/sh\n/bin/cat >clipboard\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	u := newUser(t, "PATH="+tools, "SSH_CONNECTION=")
	term := u.start("play", "endless", "--seed", "7")
	term.scoreAndLose()
	term.send("Ann" + enter)
	term.expect("copy code")
	term.send("c")
	term.expect("The run code is copied.")
	code, _ := os.ReadFile(filepath.Join(u.dir, "clipboard"))
	u.start("play", "--race", strings.TrimPrefix(string(code), "pacmaze:")).expect("vs Ann")
}

func TestACodeIsCopiedAndPrintedAndAFriendRacesIt(t *testing.T) {
	t.Parallel()
	ann := newUser(t)
	ann.run("club", "join", ann.dir, "--name", "Annie")
	term := ann.start("play", "endless", "--seed", "7")
	term.scoreAndLose()
	term.send("Zoë" + enter)
	term.expect("copy code")
	term.send("c")
	term.expect("Select the run code")
	term.expectMouse(false)
	term.send(enter)
	term.expectMouse(true)
	term.send(ctrlC)
	term.wait()
	term.expect("Zoë's ", "pacmaze:1")
	code := regexp.MustCompile(`pacmaze:\w+`).FindString(term.written())
	if sent, _ := filepath.Glob(ann.dir + "/*.txt"); len(sent) != 1 || !strings.Contains(term.written(), "\x1b]52;c;"+base64.StdEncoding.EncodeToString([]byte(code))+"\a") {
		t.Errorf("%q is not on the clipboard, or the club has %v", code, sent)
	}

	bob := newUser(t)
	term = bob.start("play", "--race", code)
	term.expect("vs Zoë", "seed 7")
	term.send(":q\x1b[200~" + code + "\x1b[201~")
	term.expect("Zoë scored", "Race it")
	if term.send(ctrlC); term.wait() != 0 || len(bob.scores("endless", "--seed", "7")) > 0 {
		t.Error("the friend's run counts as the player's")
	}
}

var codesFixture = filepath.Join("testdata", "releases", "v4", "codes")

func TestCodesOfLevelsPacksAndPuzzlesAreReadAndWrittenAsEver(t *testing.T) {
	t.Parallel()
	has, lacks := newUser(t), newUser(t)
	if err := os.CopyFS(filepath.Join(has.home, "levels"), os.DirFS(filepath.Join(codesFixture, "levels"))); err != nil {
		t.Fatal(err)
	}
	codes := map[string]string{}
	for kind, named := range map[string]string{
		"level": `the level "Front Yard"`, "pack": `the pack "Yards"`, "puzzle": `the level "One push"`,
	} {
		file, _ := os.ReadFile(filepath.Join(codesFixture, kind+".txt"))
		codes[kind] = strings.TrimSpace(string(file))
		if stdout, stderr, _ := has.run("code", codes[kind]); stdout != codes[kind]+"\n" {
			t.Errorf("%s: %s%s", kind, stdout, stderr)
		}
		if _, stderr, status := lacks.run("replay", "--verify", codes[kind]); status != 1 || !strings.Contains(stderr, named) {
			t.Errorf("%s: status %d, %s", kind, status, stderr)
		}
	}
	has.start("play", "--race", codes["level"]).expect("vs Ann", "FRONT YARD")
	lacks.start("play", filepath.Join(has.home, "levels", "yards.pack"), "--race", codes["pack"]).expect("vs Ann", "BACK YARD")
}

func TestAFriendsRowOnALevelPlaysWithoutTheLevel(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join(codesFixture, "player"))); err != nil {
		t.Fatal(err)
	}
	term := u.start()
	term.expect("HIGH SCORE")
	term.send("3")
	term.expect("Front Yard", "Yards")
	term.send(right)
	term.expect("1 friend", "Ann", "gold")
	term.send("r")
	term.expect("vs Ann")
}
