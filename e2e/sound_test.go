package e2e

import (
	endian "encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// background starts a program that ends with the test.
func (u *user) background(cmd *exec.Cmd) {
	u.t.Helper()
	if err := cmd.Start(); err != nil {
		u.t.Fatal(err)
	}
	u.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
}

// loudSamples counts those of a recording that are well above silence.
func loudSamples(path string) (count int) {
	data, _ := os.ReadFile(path)
	for pair := range slices.Chunk(data[:len(data)&^1], 2) {
		if int16(endian.LittleEndian.Uint16(pair)) > 1000 {
			count++
		}
	}
	return count
}

func TestAGameIsHeardThroughPulseAudioAndOutlivesIt(t *testing.T) {
	t.Parallel()
	dir, err := os.MkdirTemp("", "pulse") //nolint:usetesting // A socket's path must be shorter than TempDir's.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	socket, heard := filepath.Join(dir, "socket"), filepath.Join(dir, "heard.raw")
	address := "unix:" + socket
	if id, _ := os.ReadFile("/etc/machine-id"); len(id) > 1 { // As a desktop passes its server on.
		address = "{" + strings.TrimSpace(string(id)) + "}" + address
	}
	u := newUser(t, "HOME="+dir, "XDG_RUNTIME_DIR="+dir, "PULSE_SERVER="+address)
	u.needs("pulseaudio")
	u.needs("parec")
	server := u.command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
		"-L", "module-null-sink sink_name=out", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	u.background(server)
	streams := func() string {
		list, _ := u.command("pactl", "list", "sink-inputs").Output()
		return string(list)
	}

	u.write("long.pac", "\nLong\n1\n250\n#p"+strings.Repeat("s", 247)+"#\ntick_ms: 300\n")
	term := u.start("play", "long.pac")
	term.await("the server", func() bool { return u.command("pactl", "info").Run() == nil })
	u.background(u.command("parec", "--latency-msec=20", "-d", "out.monitor", "--format=s16le", "--channels=1", "--raw", heard))
	term.expect("SCORE 0")
	term.send(right)
	term.expectGone("SCORE 0")
	if streams() != "" || loudSamples(heard) > 0 {
		t.Fatal("there is sound that nobody asked for")
	}
	term.send("n")
	term.await("a second of sound", func() bool { return loudSamples(heard) > 20_000 })
	term.send(" ")
	term.expect("turn sound off")
	term.await("the stream to close in a pause", func() bool { return streams() == "" })

	term.send(" ")
	term.await("the stream to open again", func() bool { return strings.Contains(streams(), "Pacmaze") })
	_ = server.Process.Kill()
	term.expect("No sound")
	term.expectGone("No sound")
	term.send(ctrlC)
	if status := term.wait(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestWithNoSoundServerTheGameSaysSoAndPlays(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "darwin" {
		t.Skip("macOS needs no server")
	}
	term := newUser(t, "PULSE_SERVER={elsewhere}unix:"+filepath.Join(t.TempDir(), "none")).start("play", "level1", "--sound")
	term.expect("No sound: no PulseAudio or PipeWire server")
	term.send(left)
	term.expectGone("SCORE 0")
}
