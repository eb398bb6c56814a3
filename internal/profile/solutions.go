package profile

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
)

// A puzzle's win is stored among the unranked replays, as every release has done. When
// its turn comes to make room it is renamed instead, and stays while it is the best.
func solutionSuffix(puzzle variant.Category) string { return "-best-" + string(puzzle) + ".replay" }

// solution is a stored win of a puzzle.
type solution struct {
	replay.Recording
	path string
}

func readSolution(path string) (_ solution, isOne bool) {
	recording, err := replay.Load(path)
	return solution{recording, path}, err == nil && recording.Summary.Result == game.Won && recording.Source.Mode() == levels.Puzzle
}

// solutions returns a puzzle's wins among the replays whose names have one of some ends, the best first.
func (p *Profile) solutions(puzzle variant.Category, suffixes ...string) (wins []solution) {
	files, _ := os.ReadDir(p.Home.Replays()) // No folder, no wins.
	for _, file := range files {
		if !slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(file.Name(), suffix) }) {
			continue
		}
		if win, isOne := readSolution(filepath.Join(p.Home.Replays(), file.Name())); isOne && win.Source.Category() == puzzle {
			wins = append(wins, win)
		}
	}
	slices.SortStableFunc(wins, func(a, b solution) int {
		return cmp.Or(cmp.Compare(len(a.Inputs), len(b.Inputs)), cmp.Compare(b.Summary.Score, a.Summary.Score))
	})
	return wins
}

// retire takes a replay out of the unranked ones. If that fails, the next game tries again.
func (p *Profile) retire(name string) {
	path := filepath.Join(p.Home.Replays(), name)
	win, isOne := readSolution(path)
	if !isOne {
		_ = os.Remove(path)
		return
	}
	puzzle := win.Source.Category()
	_ = os.Rename(path, strings.TrimSuffix(path, unrankedSuffix)+solutionSuffix(puzzle))
	for i, kept := range p.solutions(puzzle, solutionSuffix(puzzle)) {
		if i > 0 {
			_ = os.Remove(kept.path)
		}
	}
}

// Solution gives done the replay of the shortest win of a puzzle that is stored, if there is one.
func (p *Profile) Solution(puzzle variant.Category, done func(best replay.Recording, found bool)) {
	p.database.add(func() func() { // It is this queue that stores them.
		wins := append(p.solutions(puzzle, solutionSuffix(puzzle), unrankedSuffix), solution{})
		return func() { done(wins[0].Recording, len(wins) > 1) }
	})
}
