// Package runcode writes a finished game as one short line of text, and reads it back.
// A code holds the keys and no mazes or ghosts, so the only way to its score is to play it.
// docs/formats.md has the layout, which is fixed for ever.
package runcode

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/text"
)

const (
	// mostSteps bounds the work that a stranger's code can ask for. It is hours of play.
	mostSteps = 100_000
	// LongestName is in characters.
	LongestName = 16
)

// Claim is what a code says of itself. Nothing in it is to be believed until it has been played.
type Claim struct {
	Kind  variant.Kind
	Seed  uint64
	Name  string
	Score int
	Level int

	rules  game.Rules
	steps  int
	digest uint32 // Of the ghosts' moves and the final state.
	keys   *big.Int
}

// Write returns the code of a verified recording, under a player's name.
func Write(r replay.Recording, name string) (string, error) {
	if err := CheckName(name); err != nil {
		return "", err
	}
	if why := refusal(r); why != "" {
		return "", errors.New("there is no run code. " + why)
	}
	claim := Claim{Kind: r.Source.Kind, Seed: r.Seed, Name: name, Score: r.Summary.Score, Level: r.Summary.Level, rules: r.Rules, steps: len(r.Inputs)}
	again := claim.start()
	claim.keys = packKeys(again, r.Inputs)
	claim.digest = claim.finish(again)
	switch {
	case again.Score != r.Summary.Score || !slices.Equal(again.Recording().Choices, r.Choices):
		return "", errors.New("there is no run code. Its keys make another game on the seed's mazes")
	case !again.Over() && !r.Resigned:
		return "", errors.New("there is no run code. The game is not finished")
	}
	return claim.Code(), nil
}

func refusal(r replay.Recording) string {
	switch {
	case !r.Source.Variant().BuiltIn():
		return "Only the normal game and those from a seed have one."
	case r.Unranked() != "":
		return r.Unranked()
	case len(r.Inputs) > mostSteps:
		return fmt.Sprintf("The game has more than %d steps.", mostSteps)
	}
	return replay.Judge(r).Objection()
}

// CheckName says why a name can't stand in a code, or returns nil.
func CheckName(name string) error {
	switch {
	case name != text.Line(name):
		return errors.New("a name can't have control codes in it")
	case name == "" || name != strings.TrimSpace(name):
		return errors.New("a name can't be empty, or start or end with a space")
	case utf8.RuneCountInString(name) > LongestName:
		return fmt.Errorf("a name has at most %d characters", LongestName)
	}
	return nil
}

// Read finds a code in some text, and plays it.
func Read(pasted string) (replay.Recording, error) {
	claim, err := Find(pasted)
	if err != nil {
		return replay.Recording{}, err
	}
	return claim.Play()
}

// Play makes the game again, on the seed's own mazes and against their own ghosts.
func (c Claim) Play() (replay.Recording, error) {
	recorder := c.start()
	fits := unpackKeys(recorder, c.keys, c.steps)
	digest := c.finish(recorder)
	recording := recorder.Recording()
	if !fits || digest != c.digest || recorder.Score != c.Score || recorder.Number() != c.Level || !recording.OwnMazes() {
		return replay.Recording{}, errors.New("the run code's keys don't make the game that it claims: it is forged, or from a program that plays differently")
	}
	recording.ID, recording.Resigned = c.ID(), !recorder.Over()
	return recording, nil
}

// Code spells the claim, without whatever stood round it.
func (c Claim) Code() string { return wrap(c.bytes()) }

// ID is the same for the same keys, under whatever name.
func (c Claim) ID() string {
	c.Name = ""
	sum := sha256.Sum256(c.bytes())
	return fmt.Sprintf("%x", sum[:12])
}

func (c Claim) start() *replay.Recorder {
	return replay.Recording{Source: c.Kind.Variant().Source(c.Seed), Rules: c.rules, Seed: c.Seed, Cast: replay.Players{Name: c.Name}}.Restart()
}

// finish returns the digest of a game whose keys have been played.
func (c Claim) finish(r *replay.Recorder) uint32 {
	if r.Number() < c.Level { // It was given up during a level's READY.
		r.Advance()
	}
	return crc32.ChecksumIEEE(fmt.Appendf(nil, "%s %d %d %d %d %s", r.Result, r.Lives, r.Player.X, r.Player.Y, r.Pellets, r.Recording().Choices))
}
