package game

import "pacmaze/levels"

// Campaign is a game of one level or several, with score and lives carried across.
type Campaign struct {
	*State // The level in play.

	maps []*levels.Level
}

// NewCampaign starts on the first of the levels.
func NewCampaign(maps []*levels.Level, seed uint64) *Campaign {
	return &Campaign{New(maps[0], Setup{Seed: seed}), maps}
}

// NormalGame returns the four built-in arcade levels.
func NormalGame() []*levels.Level {
	var maps []*levels.Level
	for _, name := range []string{"level1", "level2", "level3", "level4"} {
		level, _ := levels.BuiltIn(name)
		maps = append(maps, level)
	}
	return maps
}

// Over reports whether the game is lost, or its last level won.
func (c *Campaign) Over() bool {
	return c.Result != Playing && (c.Result != Won || c.Number() == len(c.maps))
}

// Advance starts the next level if this one is won, and reports whether it did.
func (c *Campaign) Advance() bool {
	if c.Result != Won || c.Over() {
		return false
	}
	c.State = New(c.maps[c.Number()], Setup{
		Seed: c.board.seed, Number: c.Number() + 1, Score: c.Score, Lives: c.Lives, Cheating: c.Cheating,
	})
	return true
}

// Clone returns a copy that can be played without changing the original.
func (c *Campaign) Clone() *Campaign { return &Campaign{c.State.Clone(), c.maps} }
