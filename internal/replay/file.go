package replay

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/levels"
)

const (
	formatVersion = 1
	maxFileSize   = 32 << 20
	maxLevels     = 16
)

// envelope is the file. The checksum covers the bytes of Game exactly as written.
type envelope struct {
	Format int             `json:"pacmaze_replay"`
	Rules  int             `json:"rules"`
	SHA256 string          `json:"sha256"`
	Game   json.RawMessage `json:"game"`
}

type storedGame struct {
	ID string `json:"id"`
	Summary
	Seed    uint64   `json:"seed"`
	Levels  []string `json:"levels"` // As .pac text.
	Inputs  string   `json:"inputs"`
	Choices string   `json:"ghosts"` // Spelled like inputs.
}

// Encode returns the recording as a file.
func (r Recording) Encode() []byte {
	stored := storedGame{ID: r.ID, Summary: r.Summary, Seed: r.Seed, Inputs: r.Inputs.String()}
	for _, level := range r.Levels {
		stored.Levels = append(stored.Levels, string(level.Encode(levels.Pac)))
	}
	choices := make(game.Moves, len(r.Choices))
	for i, d := range r.Choices {
		choices[i] = game.Move(d)
	}
	stored.Choices = choices.String()
	body, _ := json.Marshal(stored) // Strings and numbers always encode.
	return seal(body)
}

func seal(body []byte) []byte {
	file, _ := json.Marshal(envelope{formatVersion, game.RulesVersion, fmt.Sprintf("%x", sha256.Sum256(body)), body})
	return append(file, '\n')
}

// Load reads a file and verifies it.
func Load(path string) (Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return Recording{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize))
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
	var file envelope
	if json.Unmarshal(data, &file) != nil || file.Format < 1 || file.Rules < 1 {
		return Recording{}, errors.New("this is not a Pacmaze replay, or it is damaged")
	}
	if file.Format > formatVersion || file.Rules > game.RulesVersion {
		return Recording{}, fmt.Errorf("%w: it has format %d and rules %d, and this one reads up to %d and %d",
			ErrNewer, file.Format, file.Rules, formatVersion, game.RulesVersion)
	}
	recording, err := file.open(data)
	if err == nil {
		err = Verify(recording)
	}
	if err != nil {
		return Recording{}, fmt.Errorf("the replay is damaged or altered: %w", err)
	}
	return recording, nil
}

func (e envelope) open(data []byte) (Recording, error) {
	var stored storedGame
	if e.SHA256 != fmt.Sprintf("%x", sha256.Sum256(e.Game)) || json.Unmarshal(e.Game, &stored) != nil {
		return Recording{}, errors.New("its checksum doesn't match")
	}
	// The checksum doesn't cover the envelope, which has only one spelling.
	if sealed, _ := json.Marshal(e); strings.TrimSpace(string(data)) != string(sealed) {
		return Recording{}, errors.New("it is not as it was written")
	}
	// The id becomes part of a file's name.
	if strings.Trim(stored.ID, "abcdefghijklmnopqrstuvwxyz0123456789") != "" || len(stored.Levels) == 0 || len(stored.Levels) > maxLevels {
		return Recording{}, errors.New("its id or its list of levels is wrong")
	}
	if strings.Trim(stored.Inputs, "udlr._!+-") != "" || strings.Trim(stored.Choices, "udlr.") != "" {
		return Recording{}, errors.New("it has a letter that is no step")
	}
	recording := Recording{ID: stored.ID, Seed: stored.Seed, Inputs: game.Moves(stored.Inputs), Summary: stored.Summary}
	for _, in := range game.Moves(stored.Choices) {
		recording.Choices = append(recording.Choices, in.Dir())
	}
	for i, source := range stored.Levels {
		level, err := levels.Parse(fmt.Sprintf("level %d", i+1), []byte(source))
		if err != nil {
			return Recording{}, err
		}
		if report := level.Check(ghosts.Names()); !report.Playable() {
			return Recording{}, fmt.Errorf("level %d: %s", i+1, report.Problems[0].Message)
		}
		recording.Levels = append(recording.Levels, level)
	}
	return recording, nil
}
