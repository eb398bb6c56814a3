package bots

import (
	"io"
	"os"
	"strings"
	"testing"
	"time"
)

func TestTimeUnderCtrlZIsNotTheBots(t *testing.T) {
	read, write, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer closeAll(read, write)
	in, out := &pipe{file: write}, &pipe{file: read}
	for _, p := range []*pipe{in, out} {
		p.setTimeout(time.Hour)
		_ = p.file.SetDeadline(time.Now().Add(-time.Hour)) // As after a long stop.
	}
	answer := make([]byte, 2)
	if err := in.write([]byte("r\n")); err != nil {
		t.Fatal(err)
	}
	if _, err := out.Read(answer); err != nil || string(answer) != "r\n" {
		t.Errorf("%q, %v", answer, err)
	}
}

func TestABotThatNeverReadsIsFoundOut(t *testing.T) {
	p, err := start("exec sleep 600", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	defer p.stop(0)
	if err := p.send(make([]byte, 4<<20), 50*time.Millisecond); err == nil || !strings.Contains(err.Error(), "stopped reading") {
		t.Error(err)
	}
}

func TestABotThatIsKilledHasNoBrokenPipeToComplainOf(t *testing.T) {
	notes := new(Notes)
	p, err := start("echo ready; cat; echo my input closed >&2", notes)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := p.receive(time.Minute); err != nil {
		t.Fatal(err)
	}
	if p.stop(0); len(notes.Lines()) > 0 {
		t.Error(notes.Lines())
	}
}
