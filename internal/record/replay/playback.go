package replay

import "pacmaze/internal/game"

// checkpointEvery is how many inputs lie between two stored states, and so the most that a seek back plays again.
const checkpointEvery = 256

// Playback plays a verified recording step by step, for a viewer.
type Playback struct {
	*game.Campaign
	cursor

	recording   Recording
	checkpoints []checkpoint // One for every checkpointEvery-th input that a Seek or a Step has passed.
}

// cursor counts what has been played of a recording.
type cursor struct{ inputs, ghostMoves int }

type checkpoint struct {
	campaign *game.Campaign
	cursor   cursor
}

// NewPlayback starts at the beginning of a recording.
func NewPlayback(recording Recording) *Playback {
	return &Playback{Campaign: recording.start(), recording: recording}
}

// Position counts the inputs played.
func (p *Playback) Position() int { return p.inputs }

// Done reports whether there is nothing left to play.
func (p *Playback) Done() bool { return p.inputs == len(p.recording.Inputs) }

// Step plays the next input, on the next level if this one is won.
func (p *Playback) Step() game.Outcome {
	if p.Done() {
		return game.Outcome{}
	}
	if p.inputs == len(p.checkpoints)*checkpointEvery {
		p.checkpoints = append(p.checkpoints, checkpoint{p.Clone(), p.cursor})
	}
	p.Advance()
	orders := game.Orders{Player: p.recording.Inputs[p.inputs]}
	p.inputs++
	if !orders.Player.IsCheatSwitch() {
		orders.Ghosts = p.recording.GhostMoves[p.ghostMoves:][:len(p.Ghosts)]
		p.ghostMoves += len(p.Ghosts)
	}
	return p.Play(orders)
}

// Seek goes to just after some number of inputs. It starts from a checkpoint if that is the shorter way.
func (p *Playback) Seek(position int) {
	nearest := min(position/checkpointEvery, len(p.checkpoints)-1)
	if nearest >= 0 && (position < p.inputs || nearest*checkpointEvery > p.inputs) {
		*p.Campaign = *p.checkpoints[nearest].campaign.Clone()
		p.cursor = p.checkpoints[nearest].cursor
	}
	for p.inputs < position && !p.Done() {
		p.Step()
	}
}
