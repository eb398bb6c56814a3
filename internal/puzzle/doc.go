// Package puzzle has no code. Its folders hold what reasons about boxes, holes and crystals:
//
//   - pushing is the game without its ghosts, on a board that is quick to change, store and flood-fill.
//     Every search here uses it, and a property test holds it to game.State.Step.
//   - solver wins a level or proves that it can't be won, and gives hints.
//   - generator makes new puzzles, on an empty board or inside an author's map, with a package for each style.
//   - builtin lists the puzzles that come with the game.
//   - lists filters, counts and converts slices.
//
// A search may use any short cut, but a solution is always replayed to a win through game.State.Step before
// it is returned. Budgets count states and never seconds, so without a deadline the same question gets the
// same answer, and a seed the same board, on every machine. People share seeds: a change here that alters a
// board or its solution is a bug, which the golden seeds of package cli catch.
//
// A goal is a pellet or a crystal. A plan is a solution's pushes and goals, without the walks between them.
// A haul is the pushes that take one box somewhere while the others stand still. A frozen box can never move again.
package puzzle
