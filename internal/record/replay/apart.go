package replay

import (
	"errors"
	"fmt"

	"pacmaze/internal/game/variant"
	"pacmaze/levels"
)

// EncodeSource returns the half of a recording that steps don't change: its source and its levels.
func (r Recording) EncodeSource() []byte {
	return Recording{ID: r.ID, Rules: r.Rules, Source: r.Source}.Encode()
}

// EncodeSteps returns the other half.
func (r Recording) EncodeSteps() []byte {
	r.Source = variant.Source{}
	return r.Encode()
}

// DecodeApart is Decode for the two halves.
func DecodeApart(from, steps []byte) (Recording, error) {
	file, stored, err := unseal(steps)
	if err != nil {
		return Recording{}, err
	}
	_, half, err := unseal(from)
	if err != nil {
		return Recording{}, err
	} else if half.ID != stored.ID {
		return Recording{}, damaged(errors.New("its levels are another game's"))
	}
	stored.Source, stored.Levels = half.Source, half.Levels
	return file.verified(stored)
}

// levelText spells a level so that it reads back. Quoting and UTF-8 can swell its words past the
// size that a level may have, so one that is mostly words keeps their start, and no unknown keys.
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
