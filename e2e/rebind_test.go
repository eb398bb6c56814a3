package e2e

import "testing"

func TestAPresetAndARebindingAreKeptAndShown(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start()
	term.expect("OPTIONS")
	term.send("o8")
	term.expect("vi")
	term.send("9")
	term.expect("KEYS")
	term.send(enter + up)
	term.expect("always does the same")
	term.send("u")
	term.expect(`"up" is on u, and "undo" moves to U`)
	term.send(ctrlC)
	term.wait()

	u.write("steps.json", `{"tiles": [["w", ".", "x"], ["p", ".", "w"]]}`)
	term = u.start("play", "steps.json")
	term.expect("UHJL", "U undo", "H hint")
	term.send("dlu")
	term.expect("MOVES 2")
	term.send("U")
	term.expect("MOVES 1")
	term.send(up + "l")
	term.expect("YOU WIN")
	term.send("m")
	term.expect("OPTIONS")
	term.send("o9d")
	term.expect("back to its default")
	term.send("m")
	term.expect("Key preset              WASD")
}
