package game

import (
	"slices"
	"time"

	"pacmaze/levels"
)

// LevelSource supplies a game's levels, which must have passed their checks.
type LevelSource interface {
	// Level returns the level of a number, from 1 to Count.
	Level(number int) *levels.Level
	Count() int
	// Timed reports whether the level is played by the rules of BLITZ.
	Timed() bool
}

// Levels is the source of a fixed list.
type Levels []*levels.Level

// Level returns the level of a number, from 1.
func (l Levels) Level(number int) *levels.Level { return l[number-1] }

// Count returns how many there are.
func (l Levels) Count() int { return len(l) }

// Timed returns false: a fixed list is played for lives.
func (Levels) Timed() bool { return false }

// NormalGame returns the four built-in arcade levels.
func NormalGame() Levels {
	var maps Levels
	for _, name := range []string{"level1", "level2", "level3", "level4"} {
		level, _ := levels.BuiltIn(name)
		maps = append(maps, level)
	}
	return maps
}

// Campaign is a game of one level or several, with score and lives carried across.
type Campaign struct {
	*State // The level in play.
	Tally  Tally

	source LevelSource
}

// Tally holds a game's totals over all its levels, apart from the score.
type Tally struct {
	Cleared, Pellets, Ghosts int
	Fruit                    []int         // For each one eaten, its FruitNumber.
	Time                     time.Duration // Of the ticks played.

	PelletPoints, FruitPoints, GhostPoints int
	Catches, MostHeat, LongestChain        int
}

// NewCampaign starts a game on the level that setup.Number names, or on the first.
func NewCampaign(source LevelSource, setup Setup) *Campaign {
	setup.Timed = source.Timed()
	return &Campaign{State: New(source.Level(max(setup.Number, 1)), setup), source: source}
}

// Step is Play with only the player's input: each ghost is moved by its own AI.
func (c *Campaign) Step(in Input) Outcome { return c.Play(Orders{Player: in}) }

// Play takes one step in the level, and tallies it.
func (c *Campaign) Play(orders Orders) Outcome {
	outcome := c.State.Play(orders)
	c.Tally.Time += outcome.Took
	c.Tally.MostHeat = max(c.Tally.MostHeat, c.Blitz.Heat)
	c.Tally.LongestChain = max(c.Tally.LongestChain, c.Blitz.Chain)
	for _, event := range outcome.Events {
		switch {
		case event.Kind == LevelWon:
			c.Tally.Cleared++
		case event.Kind == GhostEaten:
			c.Tally.Ghosts++
			c.Tally.GhostPoints += event.Points
		case event.Kind == Collected && event.Tile.IsPellet():
			c.Tally.Pellets++
			c.Tally.PelletPoints += event.Points
		case event.Kind == Collected && event.Tile == levels.Fruit:
			c.Tally.Fruit = append(c.Tally.Fruit, c.FruitNumber())
			c.Tally.FruitPoints += event.Points
		case event.Kind == PlayerCaught || event.Kind == PlayerGaveUp:
			c.Tally.Catches++
		}
	}
	return outcome
}

// Over reports whether the game is lost, or its last level won.
func (c *Campaign) Over() bool {
	return c.Status != Playing && (c.Status != Won || c.Number() == c.source.Count())
}

// Advance starts the next level if this one is won, and reports whether it did.
func (c *Campaign) Advance() bool {
	if c.Status != Won || c.Over() {
		return false
	}
	c.State = New(c.source.Level(c.Number()+1), Setup{
		Seed: c.board.seed, Rules: c.board.rules, Number: c.Number() + 1,
		Score: c.Score, Lives: c.Lives, Cheating: c.Cheating,
	})
	return true
}

// Clone returns a copy that can be played without changing the original.
func (c *Campaign) Clone() *Campaign {
	clone := *c
	clone.State = c.State.Clone()
	clone.Tally.Fruit = slices.Clip(c.Tally.Fruit)
	return &clone
}
