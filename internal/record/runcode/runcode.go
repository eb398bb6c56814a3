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

// Write returns the code of a finished game, under a player's name.
func Write(played replay.Playthrough, name string) (string, error) {
	claim, err := ClaimOf(played, name)
	if err != nil {
		return "", err
	}
	return claim.Code(), nil
}

// ClaimOf returns what the code of a finished game says, or why the game has no code. It simulates nothing.
func ClaimOf(played replay.Playthrough, name string) (Claim, error) {
	if err := CheckName(name); err != nil {
		return Claim{}, err
	}
	if why := refusal(played); why != "" {
		return Claim{}, errors.New("there is no run code. " + why)
	}
	return Claim{
		Kind: played.Source.Kind, Seed: played.Seed, Name: name, Score: played.Summary.Score, Level: played.Summary.Level,
		rules: played.Rules, steps: len(played.Inputs), digest: digestOf(played), keys: packKeys(played),
	}, nil
}

func refusal(played replay.Playthrough) string {
	switch {
	case !played.Source.Variant().BuiltIn():
		return "Only the normal game and those from a seed have one."
	case played.Unranked() != "":
		return played.Unranked()
	case len(played.Inputs) > mostSteps:
		return fmt.Sprintf("The game has more than %d steps.", mostSteps)
	case !played.End.Over() && !played.Resigned:
		return "The game is not finished"
	}
	return ""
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

// NewName checks a name that has just been given, and returns it as it is to be stored.
// It is stricter than CheckName, which must accept the names in codes that earlier releases wrote.
func NewName(typed string) (string, error) {
	name := text.CleanName(typed)
	if name == "" && typed != "" {
		return "", errors.New("a name needs a character that can be seen")
	}
	return name, CheckName(name)
}

// Read finds a code in some text, and plays it.
func Read(pasted string) (replay.Playthrough, error) {
	claim, err := Find(pasted)
	if err != nil {
		return replay.Playthrough{}, err
	}
	return claim.Play()
}

// Play makes the game again, on the seed's own mazes and against their own ghosts.
func (c Claim) Play() (replay.Playthrough, error) {
	from := c.Kind.Variant().Source(c.Seed)
	recorder := replay.Recording{ID: c.ID(), Source: from, Rules: c.rules, Seed: c.Seed, Players: replay.Players{Name: c.Name}}.Restart()
	fits := unpackKeys(recorder, c.keys, c.steps)
	if recorder.Number() < c.Level { // It was given up during a level's READY.
		recorder.Advance()
	}
	played := recorder.Playthrough()
	if !fits || digestOf(played) != c.digest || recorder.Score != c.Score || recorder.Number() != c.Level || played.Verdict.OtherMazes {
		return replay.Playthrough{}, errors.New("the run code's keys don't make the game that it claims: it is forged, or from a program that plays differently")
	}
	played.Resigned = !recorder.Over()
	return played, nil
}

// Code spells the claim, without whatever stood round it.
func (c Claim) Code() string { return wrap(c.bytes()) }

// ID is the same for the same keys, under whatever name.
func (c Claim) ID() string {
	c.Name = ""
	sum := sha256.Sum256(c.bytes())
	return fmt.Sprintf("%x", sum[:12])
}

// digestOf is a checksum of a game's final state and of all its ghosts' moves.
func digestOf(played replay.Playthrough) uint32 {
	end := played.End
	return crc32.ChecksumIEEE(fmt.Appendf(nil, "%s %d %d %d %d %s", end.Result, end.Lives, end.Player.X, end.Player.Y, end.Pellets, played.GhostMoves))
}
