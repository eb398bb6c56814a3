package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// shell runs a line in which "$0" is pacmaze, and returns all that it prints.
func (u *user) shell(line string) string {
	out, _ := u.command("sh", "-c", line, binary).CombinedOutput()
	return string(out)
}

func TestGenerateLosesNothingOfWhatItsOutputsHold(t *testing.T) {
	t.Parallel()
	const generate = `"$0" generate --size 10x8 --difficulty easy --seed 1 `
	for line, want := range map[string]string{
		`echo kept >log; ` + generate + `-o a.json --solution /dev/stdout >>log; cat log`:      `^kept\n[udlr]+\n$`,
		generate + `--solution /dev/stdout >log; cat log`:                                      `(?s)^\{.*\}\n[udlr]+\n$`,
		generate + `-o a.json --solution "$PWD/a.json"; echo $?; ls`:                           `(?s)same place.*\n2\n$`,
		`ln -s a.json b; ` + generate + `-o a.json --solution b`:                               `same place`,
		generate + `--solution a.json >a.json`:                                                 `same place`,
		`"$0" convert default a.pac; "$0" generate --from a.pac --solution ./a.pac`:            `would replace a.pac`,
		`mkfifo p; cat p & ` + generate + `-o a.json --solution p; wait`:                       `^[udlr]+\n$`,
		`mkfifo p; ` + generate + `>p & "$0" check p; ` + generate + `| "$0" check /dev/stdin`: `^p: ok.*\n/dev/stdin: ok`,
	} {
		if got := newUser(t).shell(line); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s\nprinted %q", line, got)
		}
	}
}

func TestTheScriptNamesAGoThatIsTooOldButLetsANewerOneFetchAnother(t *testing.T) {
	t.Parallel()
	script, errScript := os.ReadFile("../pacman.sh")
	module, errModule := os.ReadFile("../go.mod")
	if errScript != nil || errModule != nil {
		t.Fatal(errScript, errModule)
	}
	needed := regexp.MustCompile(`\ngo (1\.\d+)`).FindStringSubmatch(string(module))[1]
	const builds = `echo 'echo played' >"$4"; chmod +x "$4"`
	for _, c := range []struct{ version, build, want string }{
		{"1.19.8", builds, "Go " + needed + " or later, and yours is 1.19.8.\nInstall it from https://go.dev/dl/"},
		{"1.21.0", builds, "played"},
		{"1.22.2", "exit 1", "yours is 1.22.2, which could not fetch a newer one"},
	} {
		u := newUser(t)
		u.write("pacman.sh", string(script))
		u.write("go", "#!/bin/sh\nif [ $1 = version ]; then echo go version go"+c.version+" linux/amd64; else "+c.build+"; fi\n")
		if got := u.shell(`chmod +x go; PATH="$PWD:$PATH" sh pacman.sh 2>&1`); !strings.Contains(got, c.want) {
			t.Errorf("with Go %s: %q", c.version, got)
		}
	}
}

func TestReadOnlyCheckoutsEachRunTheirOwnBuild(t *testing.T) {
	t.Parallel()
	script, err := os.ReadFile("../pacman.sh")
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t)
	u.write("pacman.sh", string(script))
	// This go builds a script that names its checkout.
	u.write("go", "#!/bin/sh\n[ $1 = build ] || exit\nprintf '#!/bin/sh\\necho %s\\n' \"${PWD##*/}\" >\"$4\" && chmod +x \"$4\"\n")
	cmd := u.command("sh", "-ec", `mkdir a b bin; cp go bin; cp pacman.sh a; cp pacman.sh b; chmod +x bin/go; chmod a-w a b
		export PATH="$PWD/bin:$PATH" XDG_CACHE_HOME="$PWD/cache"
		sh a/pacman.sh; sh b/pacman.sh; sh a/pacman.sh; chmod u+w a b; ls -A a`)
	if os.Getuid() == 0 { // To whom nothing is read-only.
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		_, _ = os.Chmod(filepath.Dir(u.dir), 0o755), os.Chmod(u.dir, 0o777)
	}
	if out, err := cmd.CombinedOutput(); cmd.ProcessState == nil {
		t.Skipf("root can't become nobody here: %v", err)
	} else if got := strings.Join(strings.Fields(string(out)), " "); got != "a b a pacman.sh" {
		t.Errorf("printed %q", got)
	}
}

func TestALongRunShowsProgress(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	// The ghosts can't reach the player, so each of them searches the whole field for him at every step.
	field := strings.Repeat("g"+strings.Repeat(" ", 255)+"\n", 64)
	wall := strings.Repeat("#", 256) + "\n"
	u.write("field.pac", "Ann\nField\n67\n256\n"+wall+"#ps"+wall[3:]+wall+field)
	u.start("run", "field.pac", strings.Repeat(".", 100_000)).expect("Playing: ", " of 100000")
}
