// Package runcode writes a finished game as one short line of text, a run code, and reads it back.
//
// [ClaimOf] turns a played game into a [Claim], and [Claim.Code] gives its text. [Find] reads a claim from pasted
// text, and [Claim.Play] checks it by playing it. A code holds the player's keys, but no mazes and no ghosts' moves.
// Those come from the seed of a built-in game, or from the reader's own copy of a level or a pack, which the code
// names by its fingerprint.
//
// There are three layers: keys.go packs the keys into one number, body.go puts the other fields before that,
// and text.go writes the body in base 62, with checksums. docs/formats.md has the layout, which must never change.
package runcode

import (
	"cmp"
	"context"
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
	"pacmaze/levels"
)

const (
	// mostSteps bounds the work that a stranger's code can ask for. It is hours of play.
	mostSteps = 100_000
	// LongestName and longestTitle are in characters.
	LongestName  = 16
	longestTitle = 32
)

// Claim is the content of a code. Anyone can write one, so it is not to be trusted until it has been played.
type Claim struct {
	Kind     variant.Kind
	Category variant.Category
	Title    string // The sender's title of a level or a pack. It serves only for messages.
	Seed     uint64
	Name     string
	Score    int
	Level    int

	rules  game.Rules
	steps  int
	digest uint32 // See digestOf.
	keys   *big.Int
}

// BuiltIn reports whether the claim is of a built-in game, and not of a level or a pack.
func (c Claim) BuiltIn() bool { return c.Kind.Variant().BuiltIn() }

// Game names the claim's game for a sentence, as in `Daily 2030-03-14` or `the pack "Tour"`.
func (c Claim) Game() string {
	if c.BuiltIn() {
		return c.Kind.Variant().TitleWithSeed(c.Seed)
	}
	return fmt.Sprintf("the %s %s", c.Kind, text.Quote(cmp.Or(c.Title, "Untitled")))
}

func shortTitle(title string) string { return fmt.Sprintf("%.*s", longestTitle, text.Line(title)) }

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
	if why := whyNoCode(played); why != "" {
		return Claim{}, errors.New("there is no run code. " + why)
	}
	from := played.Source
	c := Claim{
		Kind: from.Kind, Category: from.Category(), Seed: played.Seed, Name: name,
		Score: played.Summary.Score, Level: played.Summary.Level,
		rules: played.Rules, steps: len(played.Inputs), digest: digestOf(played), keys: packKeys(played),
	}
	if !c.BuiltIn() {
		c.Title = shortTitle(from.Title)
	}
	return c, nil
}

// whyNoCode says in a sentence why a game can't have a code, or returns "".
func whyNoCode(played replay.Playthrough) string {
	switch {
	case played.Unranked() != "":
		return played.Unranked()
	case len(played.Inputs) > mostSteps:
		return fmt.Sprintf("The game has more than %d steps.", mostSteps)
	case played.Source.Mode() == levels.Puzzle && played.Summary.Result != game.Won:
		return "The puzzle was not solved."
	case !played.End.Over() && !played.Resigned:
		return "The game is not finished."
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

// Library is where the level or the pack that a code names is looked for.
type Library interface {
	// FindGame returns the playable level or pack of a category. If there is none, other is the name of one whose
	// title passes isTitle, or "".
	FindGame(ctx context.Context, of variant.Category, isTitle func(string) bool) (from variant.Source, other string)
}

// PlayFrom is Play for any claim. It looks for a level or a pack in a library, which may take long.
func (c Claim) PlayFrom(ctx context.Context, lib Library) (replay.Playthrough, error) {
	if c.BuiltIn() {
		return c.Play()
	}
	from, other := lib.FindGame(ctx, c.Category, func(title string) bool { return shortTitle(title) == c.Title })
	switch {
	case from.Valid():
		return c.PlayOn(from)
	case ctx.Err() != nil:
		return replay.Playthrough{}, ctx.Err()
	case other != "":
		return replay.Playthrough{}, fmt.Errorf("this run is on %s, but not the version that you have in %s: "+
			"ask %s for theirs", c.Game(), other, c.Name)
	}
	return replay.Playthrough{}, c.errMissing()
}

func (c Claim) errMissing() error {
	return fmt.Errorf(`this run is on %s, which is not in MY LEVELS: get its file, and add it with "pacmaze add"`,
		c.Game())
}

// Play plays the claim of a built-in game, on its seed's mazes and against their ghosts.
// It fails unless the keys give the game that is claimed.
func (c Claim) Play() (replay.Playthrough, error) {
	if !c.BuiltIn() {
		return replay.Playthrough{}, c.errMissing()
	}
	return c.PlayOn(c.Kind.Variant().Source(c.Seed))
}

var errFalse = errors.New("the run code's keys don't make the game that it claims: " +
	"it is forged, or from a program that plays differently")

// PlayOn is Play on some levels, which must be of the claim's Category.
func (c Claim) PlayOn(from variant.Source) (replay.Playthrough, error) {
	players := replay.Players{Name: c.Name}
	recorder := replay.Recording{ID: c.ID(), Source: from, Rules: c.rules, Seed: c.Seed, Players: players}.Restart()
	keysFit := unpackKeys(recorder, c.keys, c.steps)
	if recorder.Number() < c.Level { // It was given up during a level's READY.
		recorder.Advance()
	}
	played := recorder.Playthrough()
	played.Resigned = !recorder.Over()
	sameEnd := digestOf(played) == c.digest && recorder.Score == c.Score && recorder.Number() == c.Level
	if !keysFit || !sameEnd || whyNoCode(played) != "" {
		return replay.Playthrough{}, errFalse
	}
	return played, nil
}

// Code returns the claim's text.
func (c Claim) Code() string { return encodeText(c.encodeBody()) }

// ID identifies the game. It is the same for the same keys, under whatever name and title.
func (c Claim) ID() string {
	c.Name, c.Title = "", ""
	sum := sha256.Sum256(c.encodeBody())
	return fmt.Sprintf("%x", sum[:12])
}

// digestOf is a checksum of a game's final state and of all its ghosts' moves.
func digestOf(played replay.Playthrough) uint32 {
	end := played.End
	return crc32.ChecksumIEEE(fmt.Appendf(nil, "%s %d %d %d %d %s",
		end.Status, end.Lives, end.Player.X, end.Player.Y, end.Pellets, played.GhostMoves))
}
