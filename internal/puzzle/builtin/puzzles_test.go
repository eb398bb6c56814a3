package builtin

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

func play(level *levels.Level, moves game.Moves) *game.State {
	s := solver.Start(level)
	for _, move := range moves {
		s.Step(move)
	}
	return s
}

func TestCatalogueListsEveryBuiltInPuzzle(t *testing.T) {
	var listed []string
	for _, p := range All() {
		listed = append(listed, p.Name)
	}
	builtIn := slices.DeleteFunc(levels.BuiltInNames(), func(name string) bool {
		level, ok := levels.BuiltIn(name)
		return ok && level.Mode != levels.Puzzle
	})
	if len(listed) != 28 || !slices.Equal(listed, builtIn) {
		t.Errorf("listed %v, built in %v", listed, builtIn)
	}
}

func TestMapsKeepToTheHouseRules(t *testing.T) {
	for _, p := range All() {
		t.Run(p.Name, func(t *testing.T) {
			level := p.Level()
			if report := level.Check(ghosts.Names()); len(report.Problems)+len(report.Warnings) > 0 {
				t.Errorf("check: %+v", report)
			}
			if file, err := os.ReadFile("../../../levels/" + p.Name + ".pac"); err != nil || !bytes.Equal(file, level.Encode(levels.Pac)) {
				t.Errorf("the file is not as it would be saved (%v)", err)
			}
			if size := level.Size(); size.Width > 26 || size.Height > 19 || len(p.Idea) > 76 {
				t.Errorf("%v and an idea of %d characters don't fit the screen", size, len(p.Idea))
			}
			if level.Title == "" || solver.Start(level).Pellets > 0 || len(level.Find(levels.Bonus)) == 0 {
				t.Error("a map has a title, no pellets and a bonus")
			}
			for _, ghost := range level.Ghosts {
				if ghost.AI != "chaser" && len(ghost.Route) == 0 {
					t.Errorf("the ghost at %v is neither a chaser nor a patrol with a route", ghost.Start)
				}
			}
		})
	}
}

func TestStoredSolutionsWin(t *testing.T) {
	for _, p := range All() {
		t.Run(p.Name, func(t *testing.T) {
			level := p.Level()
			for _, moves := range []game.Moves{p.Solution, p.WithBonuses} {
				if end := play(level, moves); end.Status != game.Won || end.Moves != len(moves) {
					t.Errorf("%s: %s after %d moves", moves, end.Status, end.Moves)
				}
			}
			end := play(level, p.WithBonuses)
			for _, bonus := range level.Find(levels.Bonus) {
				if end.Beneath(bonus) == levels.Bonus {
					t.Errorf("the bonus at %v is left", bonus)
				}
			}
			if len(p.WithBonuses) <= len(p.Solution) {
				t.Error("the bonuses cost no detour")
			}
		})
	}
}

func TestParIsTheFewest(t *testing.T) {
	for _, p := range All() {
		t.Run(p.Name, func(t *testing.T) {
			level := p.Level()
			answer := solver.SolveLevel(t.Context(), level, solver.Options{})
			if answer.Fewest != p.Fewest || len(answer.Moves) != len(p.Solution) {
				t.Errorf("the solver says %+v, and %d moves are stored", answer, len(p.Solution))
			}
		})
	}
}

func TestHintsAnswerAfterAWrongTurn(t *testing.T) {
	for _, p := range All() {
		t.Run(p.Name, func(t *testing.T) {
			level := p.Level()
			played := append(slices.Clone(p.Solution[:len(p.Solution)/3]), game.Moves("uulldd")...)
			hint := solver.Advise(t.Context(), solver.Start(level), played, p.Solution)
			if hint.Result == solver.Unsolvable && hint.Undo > 0 && hint.UndoExact {
				played = played[:len(played)-hint.Undo]
				hint = solver.Advise(t.Context(), solver.Start(level), played, p.Solution)
			}
			if hint.Result != solver.Solved || !solver.Wins(level, slices.Concat(played, hint.Moves)) {
				t.Errorf("after %s: %+v", played, hint)
			}
		})
	}
}

func TestTutorialTeachesEachTileInTurn(t *testing.T) {
	tutorial := All()[0]
	var shown []string
	for i := range tutorial.Solution {
		shown = append(shown, tutorial.Caption(play(tutorial.Level(), tutorial.Solution[:i])))
	}
	shown = slices.Compact(shown)
	topics := []string{"Walk", "crystal", "bonus", "box", "hole", "door", "patrol", "chaser", "chaser", "exit"}
	if !slices.EqualFunc(shown, topics, strings.Contains) {
		t.Errorf("lessons:\n%s\nwant %v", strings.Join(shown, "\n"), topics)
	}
	for _, l := range tutorial.lessons {
		if len(l.text) > 150 || strings.ContainsFunc(l.text, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("too long, or not ASCII: %s", l.text)
		}
	}
}

func TestTutorialHasALessonEverywhere(t *testing.T) {
	tutorial := All()[0]
	explore(tutorial.Level(), func(_, s *game.State) bool {
		caption := tutorial.Caption(s)
		if caption == tutorial.Idea {
			t.Fatalf("no lesson at %v", s.Player)
		}
		if strings.Contains(caption, "has opened") && !s.GoalsMet() {
			t.Fatalf("at %v the exit is said to be open", s.Player)
		}
		return false
	})
}

func TestOtherMapsShowTheirIdea(t *testing.T) {
	for _, p := range All()[1:] {
		if got := p.Caption(solver.Start(p.Level())); got != p.Idea {
			t.Errorf("%s: %q", p.Name, got)
		}
	}
}
