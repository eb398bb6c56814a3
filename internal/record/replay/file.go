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

// envelope is the file. The checksum covers the bytes of Game exactly as written.
type envelope struct {
	Format int             `json:"pacmaze_replay"`
	Rules  game.Rules      `json:"rules"`
	SHA256 string          `json:"sha256"`
	Game   json.RawMessage `json:"game"`
}

type storedGame struct {
	ID string `json:"id"`
	Summary
	Seed    uint64       `json:"seed"`
	Levels  []string     `json:"levels"` // As .pac text.
	Inputs  string       `json:"inputs"`
	Choices string       `json:"ghosts"` // Spelled like inputs.
	Source  storedSource `json:"source"`

	Cast     Players `json:"cast,omitzero"`
	Resigned bool    `json:"resigned,omitempty"`
}

type storedSource struct {
	Kind  variant.Kind `json:"kind"`
	Title string       `json:"title"`
	Seed  uint64       `json:"seed,omitempty"`
}

// Encode returns the recording as a file.
func (r Recording) Encode() []byte {
	stored := storedGame{
		ID: r.ID, Summary: r.Summary, Seed: r.Seed, Inputs: r.Inputs.String(), Choices: r.Choices.String(),
		Source: storedSource{r.Source.Kind, r.Source.Title, r.Source.Seed}, Cast: r.Cast, Resigned: r.Resigned,
	}
	for _, level := range r.Source.Levels {
		stored.Levels = append(stored.Levels, levelText(level))
	}
	return seal(marshal(stored), r.Rules)
}

// marshal leaves <, > and & as they are: they are tiles, and their escapes would be six times as long.
func marshal[T any](value T) []byte {
	var document bytes.Buffer
	encoder := json.NewEncoder(&document)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Strings and numbers always encode.
	return bytes.TrimSpace(document.Bytes())
}

func seal(body []byte, rules game.Rules) []byte {
	return append(marshal(envelope{formatVersion, rules, checksum(formatVersion, rules, body), body}), '\n')
}

// checksum covers the versions too, except where both are 1.
func checksum(format int, rules game.Rules, body []byte) string {
	if format > 1 || rules > game.FirstRules {
		body = fmt.Appendf(nil, "%d %d %s", format, rules, body)
	}
	return fmt.Sprintf("%x", sha256.Sum256(body))
}

// Load reads a file and verifies it.
func Load(path string) (Recording, error) {
	data, err := safefile.Read(path, MaxSize)
	if err != nil {
		return Recording{}, err
	}
	recording, err := Decode(data)
	if err != nil {
		return Recording{}, fmt.Errorf("%s: %w", path, err)
	}
	return recording, nil
}

// ErrNewer is wrapped by the error for a file that a later release wrote.
var ErrNewer = errors.New("it is from a newer Pacmaze")

// Decode reads the content of a file and verifies it.
func Decode(data []byte) (Recording, error) {
	file, stored, err := unseal(data)
	if err != nil {
		return Recording{}, err
	}
	return file.verified(stored)
}

func damaged(cause error) error { return fmt.Errorf("the replay is damaged or altered: %w", cause) }

// unseal checks a file's versions and its checksum.
func unseal(data []byte) (file envelope, stored storedGame, err error) {
	if json.Unmarshal(data, &file) != nil || file.Format < 1 || file.Rules < 1 {
		return file, stored, errors.New("this is not a Pacmaze replay, or it is damaged")
	}
	if file.Format > formatVersion || file.Rules > game.LatestRules {
		return file, stored, fmt.Errorf("%w: it has format %d and rules %d, and this one reads up to %d and %d",
			ErrNewer, file.Format, file.Rules, formatVersion, game.LatestRules)
	}
	if file.SHA256 != checksum(file.Format, file.Rules, file.Game) || json.Unmarshal(file.Game, &stored) != nil {
		return file, stored, damaged(errors.New("its checksum doesn't match"))
	}
	// The checksum doesn't cover the envelope's spelling, of which there is only one.
	if !bytes.Equal(bytes.TrimSpace(data), marshal(file)) {
		return file, stored, damaged(errors.New("it is not as it was written"))
	}
	return file, stored, nil
}

func (e envelope) verified(stored storedGame) (Recording, error) {
	recording, err := e.open(stored)
	if err == nil {
		err = Verify(recording)
	}
	if err != nil {
		return Recording{}, damaged(err)
	}
	return recording, nil
}

func (e envelope) open(stored storedGame) (Recording, error) {
	// The id becomes part of a file's name.
	if strings.Trim(stored.ID, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return Recording{}, errors.New("its id is wrong")
	}
	if strings.Trim(stored.Inputs, "udlr._!+-") != "" || strings.Trim(stored.Choices, "udlr.") != "" {
		return Recording{}, errors.New("it has a letter that is no step")
	}
	if cast := stored.Cast; cast.Skipped < 0 || cast.Skipped > 0 && cast.Skipped >= len(stored.Levels) || cast.Name != text.Line(cast.Name) {
		return Recording{}, errors.New("its cast is wrong")
	}
	from, err := stored.source(e.Format)
	return Recording{
		ID: stored.ID, Source: from, Rules: e.Rules, Seed: stored.Seed, Cast: stored.Cast, Resigned: stored.Resigned,
		Inputs: game.Moves(stored.Inputs), Choices: game.Moves(stored.Choices), Summary: stored.Summary,
	}, err
}

func (stored storedGame) source(format int) (variant.Source, error) {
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
	if format == 1 && len(from.Levels) == 1 {
		from = variant.Single(from.Levels[0])
	} else if format == 1 {
		from.Kind, from.Title = variant.NormalKind, variant.Normal().Title
	}
	if !from.Valid() {
		return from, errors.New("its source or its list of levels is wrong")
	}
	return from, nil
}
