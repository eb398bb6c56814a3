package variant

import (
	"math"
	"slices"
	"sync"
	"time"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/levels"
)

// Medal is the award for an arcade game's score. A better medal compares as greater.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// String returns the medal's name in lower case, or "" for NoMedal.
func (m Medal) String() string { return [...]string{"", "bronze", "silver", "gold"}[m] }

// Medals holds the score that each medal takes in one game, indexed by Medal. The scores rise from
// Bronze to Gold. The zero value awards nothing, and is that of a puzzle or of a level with nothing to score.
type Medals [Gold + 1]int

// For returns the best medal that a score wins.
func (m Medals) For(score int) Medal {
	for medal := Gold; medal > NoMedal; medal-- {
		if m[medal] > 0 && score >= m[medal] {
			return medal
		}
	}
	return NoMedal
}

// Next returns the lowest medal that a score has not won and the score that it takes, or NoMedal if none is left.
func (m Medals) Next(score int) (Medal, int) {
	for medal := Bronze; medal <= Gold; medal++ {
		if score < m[medal] {
			return medal, m[medal]
		}
	}
	return NoMedal, 0
}

// Medals returns the game's medal scores. A built-in game has them in the table of games. For a level or a
// pack they are estimated from the levels, which can take some milliseconds: call it once, and not for every frame.
// The estimate reads only what a fingerprint covers, so all games of one Category have the same medals.
func (s Source) Medals() Medals {
	if v := s.Variant(); v.BuiltIn() || s.Mode() != levels.Arcade {
		return v.Medals
	} else if s.packMedals != nil {
		return s.packMedals()
	}
	var surveys []survey
	haunted := false
	for i, level := range s.Levels {
		surveys = append(surveys, surveyLevel(level, i+1))
		haunted = haunted || surveys[i].risk > 0
	}
	// Each medal takes at most this share of the next, in percent. With no ghosts all skills score alike,
	// so this alone sets the medals apart.
	gap := 75
	if haunted {
		gap = 96
	}
	var medals Medals
	ceiling := math.MaxInt
	for medal := Gold; medal > NoMedal; medal-- {
		medals[medal] = roundDown(min(skills[medal].expectedScore(surveys), ceiling))
		ceiling = medals[medal] * gap / 100
	}
	if medals[Bronze] == 0 {
		return Medals{}
	}
	return medals
}

// roundDown makes a score a round figure, and takes off less than 5%.
func roundDown(score int) int {
	for _, step := range [...]int{5000, 500, 50, 10} {
		if score >= 20*step {
			return score - score%step
		}
	}
	return score
}

// A skill describes the player who just wins a medal. The figures were fitted to simulated games: see medals_test.go in
// package autopilot. All the arithmetic is in integers, so every machine gets the same medals.
type skill struct {
	care        int // How long a life lasts, in percent of a bronze player's.
	ghostPoints int // Points for each power pellet and each ghost that can be hunted, at the usual length of power.
	timedFruit  int // How many of a level's timed fruits are eaten.
	ofAutopilot int // On a tiny level, the player scores at least this percentage of the autopilot's score.
}

var skills = [...]skill{
	Bronze: {care: 100, ghostPoints: 14},
	Silver: {care: 150, ghostPoints: 62, timedFruit: 1, ofAutopilot: 60},
	Gold:   {care: 220, ghostPoints: 110, timedFruit: 1, ofAutopilot: 100},
}

// expectedScore adds up the levels until the player's lives run out. Lives are counted in hundredths.
func (k skill) expectedScore(surveys []survey) int {
	score, lives := 0, 100*game.StartingLives-50 // The last life must not be lost, so half of it counts.
	for _, level := range surveys {
		if level.trapped != nil {
			if points, isTrapped := level.trapped(); isTrapped {
				// A player who plans ahead gets some 8% further than the autopilot, in whole pellets.
				return score + points + points*8/1000*10
			}
		}
		points := level.points + k.timedFruit*level.timedFruit +
			min(k.ghostPoints*level.hunting/100, level.mostGhostPoints)
		points = max(points, k.ofAutopilot*level.autopilotScore/100)
		extraLives := (score+points)/game.ExtraLifeEvery - score/game.ExtraLifeEvery
		lost := 100*level.risk/k.care - 80*extraLives // An extra life may come too late.
		if lost > lives {
			// The first pellets come quickly and the last ones slowly, so the share of
			// the points that is missed is about the cube of the share of lives that is lacking.
			lacking := 100 * (lost - lives) / lost
			return score + points - points*lacking*lacking*lacking/1_000_000
		}
		score += points
		lives -= lost
	}
	return score
}

// A survey is what the estimate of the medals needs to know about one level.
type survey struct {
	points          int // For the goals, and for the optional items that can surely be collected too.
	timedFruit      int // The points of one timed fruit, if there is time to reach it.
	hunting         int // Power pellets times ghosts to hunt, scaled by the length of power, in hundredths.
	mostGhostPoints int // A cap on the points for ghosts, by how many can be lured to a power pellet.
	risk            int // The lives that a bronze player loses in clearing the level, in hundredths.
	autopilotScore  int // The autopilot's lowest score. Set only on a tiny level, where estimates are too rough.
	// trapped is set for a maze with few loops. It reports whether the ghosts shut the player into one part of it,
	// and the autopilot's best score there. The shape alone doesn't tell, so its first call plays the maze.
	trapped func() (points int, isTrapped bool)
}

// surveyLevel measures a level that has the given number in its game.
func surveyLevel(level *levels.Level, number int) survey {
	var s survey
	size := level.Size()
	start, _ := level.Start()
	reachable := level.Reachable(start)
	s.countPoints(level, number, reachable)

	cells, links, powerPellets := 0, 0, 0
	ghostArea, _ := flood(level, start, func(c levels.Cell) bool { return level.Tile(c).HoldsGhost() })
	for cell, tile := range level.Cells() {
		if !reachable[size.Index(cell)] {
			continue
		}
		cells++
		for _, d := range [...]levels.Dir{levels.Right, levels.Down} {
			if to, ok := level.Next(cell, d); ok && reachable[size.Index(to)] {
				links++
			}
		}
		if tile == levels.PowerPellet && ghostArea[size.Index(cell)] {
			powerPellets++
		}
	}
	loose, lurable := 0, 0 // The ghosts that can reach the player, and those of them that don't keep to a route.
	for i, ghost := range level.Ghosts {
		if ghostArea[size.Index(ghost.Start)] {
			loose++
			if ghosts.KindOf(level, i).Name != levels.Patrol {
				lurable++
			}
		}
	}
	if loose == 0 {
		return s
	}

	// A player sees the ghosts this many steps late, and loses that much of the power at either end.
	lag := int((250*time.Millisecond + level.Tick() - 1) / level.Tick())
	power := level.PowerTicks.Or(game.Defaults(level).PowerTicks.Value)
	strength := min(max(100*(power-8-2*lag)/18, 0), 200) // In percent of the usual.
	if powerPellets == 0 {
		strength = 0
	}
	side := int(math.Sqrt(float64(cells)))
	// Power pellets that lie close together share their ghosts, and in a large maze the ghosts are seldom near.
	powerPellets = min(powerPellets, 1+cells/25)
	s.hunting = powerPellets * min(loose, 4) * strength * 22 / max(side, 22)
	s.mostGhostPoints = powerPellets * [...]int{0, 180, 350, 800}[min(lurable, 3)]

	if cells <= 50 {
		scores, _ := playAutopilot(level, number, math.MaxInt)
		s.autopilotScore = slices.Min(scores[:])
	}

	// The risk grows with the ghosts, the speed and the size, and falls with the length of power.
	s.risk = (2*min(loose, 3+loose/3, 8) - 1) * (1 + min(lag, 8)) * side * (400 - strength) / 400
	// A maze with few loops is full of traps, the more so if it is large. A player gives up on a tenth of its points.
	if cellsPerLoop := cells / max(links-cells+1, 1); cellsPerLoop > 15 {
		s.risk = s.risk * min(cellsPerLoop, 45) / 15 * max(side, 14) / 14
		s.points = s.points * 9 / 10
		s.trapped = sync.OnceValues(func() (int, bool) {
			scores, allLost := playAutopilot(level, number, min(s.points*2/3, 1500))
			return slices.Max(scores[:]), allLost
		})
	}
	return s
}

// playAutopilot plays three games of a level, each until it ends or has enough points, and reports whether all were
// lost. The total of steps is limited, so that it stays quick on a huge maze.
func playAutopilot(level *levels.Level, number, enough int) (scores [3]int, allLost bool) {
	steps := 4_000_000 / (level.Size().Area() * len(level.Ghosts))
	allLost = true
	for i := range scores {
		s, pilot := game.New(level, game.Setup{Seed: uint64(i), Number: number}), autopilot.New(uint64(i))
		for ; s.Status == game.Playing && s.Score < enough && steps > 0; steps-- {
			s.Step(pilot.Next(s))
		}
		scores[i] = s.Score
		allLost = allLost && s.Lives == 0
	}
	return scores, allLost
}

// countPoints sets points and timedFruit. Gold must be reachable, so an optional item counts
// only if the player can walk to it and back, with no box or door, and without ending the level.
func (s *survey) countPoints(level *levels.Level, number int, reachable []bool) {
	size, defaults := level.Size(), game.Defaults(level)
	start, _ := level.Start()
	isOpen := func(c levels.Cell) bool { return level.Tile(c).Admits(levels.Up) && level.Tile(c).Admits(levels.Down) }
	safe, lastPellet := flood(level, start, isOpen)
	if len(level.Find(levels.Exit)) == 0 {
		// Taking the last goal ends the level, so the player must keep off the furthest pellet
		// or, with none, the crystals.
		safe, _ = flood(level, start, func(c levels.Cell) bool {
			return isOpen(c) && c != lastPellet && (lastPellet != start || level.Tile(c) != levels.Crystal)
		})
	}
	fruit := level.FruitPoints.Or(defaults.FruitPoints.Value * number)
	fruitTicks := level.FruitTicks.Or(0)
	pellets, crystals, fruitIsSafe := 0, 0, true
	for cell, tile := range level.Cells() {
		switch i := size.Index(cell); {
		case tile.IsPellet() && reachable[i]:
			pellets++
			s.points += tile.Points()
		case !safe[i]:
			fruitIsSafe = fruitIsSafe && tile != levels.Fruit
		case tile == levels.Crystal:
			crystals++
		case tile == levels.Bonus:
			s.points += tile.Points()
		case tile == levels.Fruit && fruitTicks == 0:
			s.points += fruit
		}
	}
	s.points += max(crystals, level.Quota()) * level.CrystalPoints.Or(defaults.CrystalPoints.Value)
	if fruitIsSafe && pellets >= 20 && fruitTicks >= size.Width+size.Height {
		s.timedFruit = fruit
	}
}

// flood marks, by Size.Index, the cells that are connected to start through open cells.
// It also returns the furthest pellet among them, or start if there is none.
func flood(level *levels.Level, start levels.Cell, open func(levels.Cell) bool) (reached []bool, furthest levels.Cell) {
	size := level.Size()
	reached, furthest = make([]bool, size.Area()), start
	reached[size.Index(start)] = true
	for queue := []levels.Cell{start}; len(queue) > 0; queue = queue[1:] {
		if level.Tile(queue[0]).IsPellet() {
			furthest = queue[0]
		}
		for _, d := range levels.Dirs() {
			if to, ok := level.Next(queue[0], d); ok && !reached[size.Index(to)] && open(to) {
				reached[size.Index(to)] = true
				queue = append(queue, to)
			}
		}
	}
	return reached, furthest
}
