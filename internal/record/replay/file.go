package replay

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/race"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

const (
	formatVersion = 3
	// MaxSize leaves room for the largest pack, of 16 MiB, even if JSON escapes
	// every byte of it and its short rows are filled out.
	MaxSize = 256 << 20
)

// ErrNewer is wrapped by the error for a file that a later release wrote.
var ErrNewer = errors.New("it is from a newer Pacmaze")

// envelope is the file's outer JSON object. The checksum covers the bytes of Game exactly as written.
type envelope struct {
	Format int             `json:"pacmaze_replay"`
	Rules  game.Rules      `json:"rules"`
	SHA256 string          `json:"sha256"`
	Game   json.RawMessage `json:"game"`
}

// storedGame is the JSON object in an envelope's Game.
type storedGame struct {
	ID string `json:"id"`
	Summary
	Seed       uint64       `json:"seed"`
	Levels     []string     `json:"levels"` // As .pac text.
	Inputs     string       `json:"inputs"`
	GhostMoves string       `json:"ghosts"`
	Source     storedSource `json:"source"`

	Players  Players     `json:"cast,omitzero"`
	Resigned bool        `json:"resigned,omitempty"`
	Rival    *race.Rival `json:"rival,omitempty"`

	// These two come from the envelope.
	format int
	rules  game.Rules
}

type storedSource struct {
	Kind  variant.Kind `json:"kind"`
	Title string       `json:"title"`
	Seed  uint64       `json:"seed,omitempty"`
}

// Encode returns the recording as a file.
func (r Recording) Encode() []byte {
	stored := storedGame{
		ID: r.ID, Summary: r.Summary, Seed: r.Seed, Inputs: r.Inputs.String(), GhostMoves: r.GhostMoves.String(),
		Source: storedSource{r.Source.Kind, r.Source.Title, r.Source.Seed}, Players: r.Players, Resigned: r.Resigned,
		Rival: r.Rival,
	}
	for _, level := range r.Source.Levels {
		stored.Levels = append(stored.Levels, levelText(level))
	}
	return seal(marshal(stored), r.Rules)
}

// EncodeLevels returns a file with only the game's levels. A saved game keeps them
// apart from its steps, so that a large pack is not written again every few seconds.
func (r Recording) EncodeLevels() []byte {
	return Recording{ID: r.ID, Rules: r.Rules, Source: r.Source}.Encode()
}

// EncodeSteps returns a file with all that EncodeLevels leaves out.
func (r Recording) EncodeSteps() []byte {
	r.Source = variant.Source{}
	return r.Encode()
}

// levelText returns a level as .pac text that is small enough to be parsed again. Quoting and UTF-8 can
// make a huge title or caption exceed a level's size limit. Such texts are cut, and unknown keys dropped.
func levelText(level *levels.Level) string {
	const mostBytes, mostLetters = 1 << 20, 1000
	if text := level.Encode(levels.Pac); len(text) <= mostBytes {
		return string(text)
	}
	bare := levels.New(level.Size(), level.Mode)
	bare.Settings = level.Settings
	for _, words := range []*string{&bare.Author, &bare.Title, &bare.Caption} {
		*words = fmt.Sprintf("%.*s", mostLetters, *words)
	}
	for cell := range level.Cells() {
		bare.SetLetter(cell, level.Letter(cell))
	}
	for _, ghost := range level.Ghosts {
		bare.Ghosts = append(bare.Ghosts, levels.Ghost{AI: ghost.AI, Start: ghost.Start, Route: ghost.Route})
	}
	return string(bare.Encode(levels.Pac))
}

// marshal leaves <, > and & as they are: they are tiles, and their escapes would be six times as long.
func marshal[T any](value T) []byte {
	var document bytes.Buffer
	encoder := json.NewEncoder(&document)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Strings and numbers always encode.
	return bytes.TrimSpace(document.Bytes())
}

// seal puts an encoded storedGame into its envelope.
func seal(body []byte, rules game.Rules) []byte {
	return append(marshal(envelope{formatVersion, rules, checksum(formatVersion, rules, body), body}), '\n')
}

// checksum covers the two version numbers as well as the body. In the first release it covered only the body.
func checksum(format int, rules game.Rules, body []byte) string {
	hash := sha256.New()
	if format > 1 || rules > game.FirstRules {
		fmt.Fprintf(hash, "%d %d ", format, rules)
	}
	hash.Write(body)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Load reads a replay's file and verifies it.
func Load(path string) (Playthrough, error) {
	data, err := safefile.Read(path, MaxSize)
	if err != nil {
		return Playthrough{}, err
	}
	played, err := Read(data)
	if err != nil {
		return Playthrough{}, fmt.Errorf("%s: %w", path, err)
	}
	return played, nil
}

// Read is Load for a file's content.
func Read(data []byte) (Playthrough, error) {
	recording, err := Decode(data)
	if err != nil {
		return Playthrough{}, err
	}
	return Verify(recording)
}

// Decode checks a file's checksum and its levels, but doesn't play it: see Verify.
func Decode(data []byte) (Recording, error) {
	stored, err := unseal(data)
	if err != nil {
		return Recording{}, err
	}
	return stored.parse()
}

// DecodeSplit is Decode for the files of EncodeLevels and EncodeSteps.
func DecodeSplit(levelsFile, stepsFile []byte) (Recording, error) {
	stored, err := unseal(stepsFile)
	if err != nil {
		return Recording{}, err
	}
	half, err := unseal(levelsFile)
	if err != nil {
		return Recording{}, err
	} else if half.ID != stored.ID {
		return Recording{}, damaged(errors.New("its levels are another game's"))
	}
	stored.Source, stored.Levels = half.Source, half.Levels
	return stored.parse()
}

// Peek returns what a replay's file says of its game, at little cost even for a large pack. It checks
// the checksum, but the recording has no steps, and it has its level only if the game was on a single one.
func Peek(path string) (Recording, error) {
	data, err := safefile.Read(path, MaxSize)
	if err != nil {
		return Recording{}, err
	}
	stored, err := unseal(data)
	if err != nil {
		return Recording{}, err
	}
	from := variant.Source{Kind: stored.Source.Kind, Title: stored.Source.Title, Seed: stored.Source.Seed}
	if len(stored.Levels) == 1 {
		from, err = stored.parseSource()
	}
	return Recording{ID: stored.ID, Source: from, Summary: stored.Summary}, err
}

func damaged(cause error) error { return fmt.Errorf("the replay is damaged or altered: %w", cause) }

// unseal checks a file's versions and its checksum, and returns what its envelope holds.
func unseal(data []byte) (stored storedGame, err error) {
	var file envelope
	if json.Unmarshal(data, &file) != nil || file.Format < 1 || file.Rules < 1 {
		return stored, errors.New("this is not a Pacmaze replay, or it is damaged")
	}
	if file.Format > formatVersion || file.Rules > game.LatestRules {
		return stored, fmt.Errorf("%w: it has format %d and rules %d, and this one reads up to %d and %d",
			ErrNewer, file.Format, file.Rules, formatVersion, game.LatestRules)
	}
	if file.SHA256 != checksum(file.Format, file.Rules, file.Game) || json.Unmarshal(file.Game, &stored) != nil {
		return stored, damaged(errors.New("its checksum doesn't match"))
	}
	// The checksum doesn't cover the envelope's key names, and encoding/json would accept them with their case changed.
	if !bytes.Equal(bytes.TrimSpace(data), marshal(file)) {
		return stored, damaged(errors.New("it is not as it was written"))
	}
	stored.format, stored.rules = file.Format, file.Rules
	return stored, nil
}

func (stored storedGame) parse() (Recording, error) {
	from, err := stored.parseSource()
	switch p := stored.Players; {
	case err != nil:
		return Recording{}, damaged(err)
	case strings.Trim(stored.ID, "abcdefghijklmnopqrstuvwxyz0123456789") != "": // The id becomes part of a file's name.
		return Recording{}, damaged(errors.New("its id is wrong"))
	case strings.Trim(stored.Inputs, "udlr._!+-") != "" || strings.Trim(stored.GhostMoves, "udlr.") != "":
		return Recording{}, damaged(errors.New("it has a letter that is no step"))
	case p.Skipped < 0 || p.Skipped >= len(from.Levels) || p.Name != text.Line(p.Name):
		return Recording{}, damaged(errors.New("its list of players is wrong"))
	}
	return Recording{
		ID: stored.ID, Source: from, Rules: stored.rules, Seed: stored.Seed, Summary: stored.Summary,
		Inputs: game.Moves(stored.Inputs), GhostMoves: game.Moves(stored.GhostMoves),
		Players: stored.Players, Resigned: stored.Resigned, Rival: stored.Rival,
	}, nil
}

func (stored storedGame) parseSource() (variant.Source, error) {
	from := variant.Source{Kind: stored.Source.Kind, Title: stored.Source.Title, Seed: stored.Source.Seed}
	for i, pac := range stored.Levels {
		level, err := levels.Parse(fmt.Sprintf("level %d", i+1), []byte(pac))
		if err != nil {
			return from, err
		}
		if report := level.Check(ghosts.Names()); !report.Playable() {
			return from, fmt.Errorf("level %d: %s", i+1, report.Problems[0].Message)
		}
		from.Levels = append(from.Levels, level)
	}
	// Format 1 names no source: it knew only single levels and the normal game.
	switch {
	case stored.format == 1 && len(from.Levels) == 1:
		from = variant.Single(from.Levels[0])
	case stored.format == 1:
		from.Kind, from.Title = variant.NormalKind, variant.Normal().Title
	case from.Kind == variant.PackKind:
		from = variant.Pack(from.Title, from.Levels)
	}
	if !from.Valid() {
		return from, errors.New("its source or its list of levels is wrong")
	}
	return from, nil
}
