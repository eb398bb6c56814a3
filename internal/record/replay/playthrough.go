package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/record/race"
	"pacmaze/levels"
)

// Playthrough is a recording that is known to be a legal game, with all that playing it has shown.
// It must not be changed, and any goroutine may read it.
type Playthrough struct {
	Recording
	Verdict Verdict
	// Timeline has a Step for each tick of an arcade game. It is empty for a puzzle.
	Timeline []Step
	// End is the game after its last step. Its Tally has the totals.
	End *game.Campaign
}

// Step is one tick of an arcade game. All fields but Before describe the moment after the tick.
type Step struct {
	Before Ways
	Facing levels.Dir
	At     levels.Cell // Pac-Man's cell. If he lost a life in this tick, it is where he died.

	Maze     int           // The level's number in the game.
	Cleared  bool          // This tick won the level.
	Time     time.Duration // Game time since the start, which leaves out pauses and animations.
	Score    int
	CaughtBy levels.AI // The kind of ghost that caught him in this tick, if any.
}

// Ways is where Pac-Man can go in the next tick. A run code needs it to pack the key that was pressed.
type Ways struct {
	Facing  levels.Dir
	Open    levels.DirSet
	Running bool // With no key, he moves on in the direction that he faces.
}

// WaysOf returns the ways that Pac-Man has in a state.
func WaysOf(s *game.State) Ways { return Ways{s.Facing, s.LegalMoves(), s.Try(s.Facing) == game.Walk} }

// Verdict says how a legal game differs from the one that everybody gets with its name and its seed.
// Anyone can write a replay or a saved game, so a difference keeps the game out of the tables.
type Verdict struct {
	OtherMazes bool // It has a built-in game's name, but not that game's mazes or rules.
	OtherLuck  bool // Its mazes come from one seed, and its ghosts' random choices from another.

	steered func() bool // Nil means no.
}

// SteeredGhosts reports whether any of the ghosts' moves did not come from their brains.
// For a replay of a level or a pack, the first call plays the game again: see Verify.
func (v Verdict) SteeredGhosts() bool { return v.steered != nil && v.steered() }

// objection says in a sentence why such a game can't be compared with others, or returns "".
func (v Verdict) objection() string {
	switch {
	case v.OtherMazes:
		return "These are not the game's own mazes."
	case v.SteeredGhosts():
		return "The ghosts were steered."
	case v.OtherLuck:
		return "The ghosts' luck had another seed than the mazes."
	}
	return ""
}

// Unranked says in a sentence why the game enters no table and has no run code, or returns "".
func (p Playthrough) Unranked() string { return cmp.Or(p.Assisted(), p.Verdict.objection()) }

// Playthrough returns the game so far. Later steps don't change it.
func (r *Recorder) Playthrough() Playthrough {
	return Playthrough{Recording: r.Recording(), Verdict: r.verdict, Timeline: slices.Clip(r.timeline), End: r.Clone()}
}

// Resume returns a recorder that goes on from the end of the game, by the rules that it was begun with.
func (p Playthrough) Resume() *Recorder {
	p.Inputs, p.GhostMoves = slices.Clip(p.Inputs), slices.Clip(p.GhostMoves)
	return &Recorder{Campaign: p.End.Clone(), recording: p.Recording, verdict: p.Verdict, timeline: p.Timeline}
}

// AsRival returns the game as one side of a race, under a name.
func (p Playthrough) AsRival(name string) *race.Rival {
	r := &race.Rival{Name: name}
	for i, step := range p.Timeline {
		millis := step.Time.Milliseconds()
		if step.Score != r.Final() || i == len(p.Timeline)-1 {
			r.Millis = append(r.Millis, millis)
			r.Scores = append(r.Scores, step.Score)
		}
		r.Path = append(r.Path, race.Position{
			Millis: uint32(millis), Maze: uint16(step.Maze), X: uint16(step.At.X), Y: uint16(step.At.Y), Facing: step.Facing,
		})
	}
	return r
}

// TakeOver returns a recorder that goes on after the first inputs of a verified recording, as a practice
// for one person. It has played those inputs again, so that the ghosts' brains are in step with the game.
// That can take minutes on a large map with many ghosts. It fails only if ctx ends.
func (r Recording) TakeOver(ctx context.Context, inputs int) (*Recorder, error) {
	r.ID, r.Inputs = newID(), r.Inputs[:inputs]
	r.Players = Players{Practice: true, Skipped: r.Players.Skipped, Speed: r.Players.Speed}
	r.Resigned, r.Rival = false, nil
	again, err := r.playAgain(ctx, false)
	if err != nil {
		again, err = r.playAgain(ctx, true) // This is how Verify accepted the recording.
	}
	if err == nil {
		again.Advance()
	}
	return again, err
}

// Verify plays a recording through. It checks that every step is legal, and that the game ends as the recording says.
//
// In a built-in game it leaves the ghosts to their brains, which checks the steps and gives the verdict in
// one pass. On a level from a file their brains can be hundreds of times slower than all the rest, and watching
// or racing doesn't need them. So there it moves the ghosts as recorded, and asks their brains only on demand.
func Verify(r Recording) (Playthrough, error) {
	withBrains := sync.OnceValues(func() (*Recorder, error) { return r.playAgain(context.Background(), false) })
	steered := func() bool {
		_, err := withBrains()
		return err != nil
	}
	play := func() (*Recorder, error) { return r.playAgain(context.Background(), true) }
	if r.Source.Variant().BuiltIn() && !steered() {
		play = withBrains
	}
	again, err := play()
	if err == nil {
		err = r.checkEnd(again)
	}
	if err != nil {
		return Playthrough{}, damaged(err)
	}
	again.verdict.steered = steered
	return again.Playthrough(), nil
}

// playAgain records the inputs anew, and stops at the first step that comes out differently.
func (r Recording) playAgain(ctx context.Context, steerGhosts bool) (*Recorder, error) {
	again := r.Restart()
	for i, in := range r.Inputs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		again.Advance()
		done := len(again.recording.GhostMoves)
		orders := game.Orders{Player: in}
		if steerGhosts {
			orders.Ghosts = r.GhostMoves[done:min(done+len(again.Ghosts), len(r.GhostMoves))]
		}
		again.Play(orders)
		made := again.recording.GhostMoves[done:]
		recorded := r.GhostMoves[done:min(done+len(made), len(r.GhostMoves))]
		if len(again.recording.Inputs) != i+1 || !slices.Equal(made, recorded) {
			return nil, fmt.Errorf("step %d breaks the rules", i+1)
		}
	}
	return again, nil
}

func (r Recording) checkEnd(again *Recorder) error {
	if again.Number() < r.Summary.Level { // The game was saved during the next level's READY.
		again.Advance()
	}
	switch got := summarize(again.Campaign); {
	case len(again.recording.GhostMoves) != len(r.GhostMoves):
		return errors.New("the ghosts have more steps than the player")
	case got.Level > len(r.Source.Levels):
		return fmt.Errorf("it lacks level %d", got.Level)
	case got != r.Summary:
		return fmt.Errorf("it claims %v, but its steps give %v", r.Summary, got)
	}
	return nil
}

// hasOwnMazes reports whether the levels are those of the built-in game that the recording names.
// It is true for a game on a level or a pack from a file.
func (r Recording) hasOwnMazes() bool {
	held, named := r.Source, r.Source.Variant()
	if !named.BuiltIn() {
		return true
	}
	// No release played generated mazes by the first rules, under which their patrols would stay in the pen.
	if named.CheckSeed(held.Seed) != nil || named.Generated() && r.Rules == game.FirstRules {
		return false
	}
	own := named.Source(held.Seed)
	if own.Count() != held.Count() || own.Seed != held.Seed {
		return false
	}
	for i, level := range held.Levels {
		if level.Fingerprint() != own.Level(i+1).Fingerprint() {
			return false
		}
	}
	return true
}
