// Package render draws boards, for the games, the editor and previews.
//
// A Scene describes one frame of a board: its tiles, where the player and the ghosts are, and any
// marks. OfState and OfLevel make one. A Display picks the view that suits the window and the
// player's choice, and draws the scene in it. There are three views. The text view (Viewport,
// text*.go) has two columns for a cell, and scrolls. The sprite view (sprite*.go) stamps pixel art
// from package sprite in half blocks. The pixel view (pixel*.go) places images drawn by package art.
// Those two show the whole board, on a grid.
//
// The table in tiles.go has each tile's appearance in all three views, and walls.go has the walls'.
package render

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Scene is one picture of a board.
type Scene struct {
	Level  *levels.Level
	Tile   func(levels.Cell) levels.Tile
	Player *Player // Nil before play and in the editor, where the player is drawn from his tile.
	// Rival is the Pac-Man of a recorded run that is being raced, or nil. It is drawn
	// faintly, beneath the player and the ghosts, and not at all once it is Dying.
	Rival     *Player
	Ghosts    []Ghost
	Marks     []Mark
	Popups    []Popup
	Fruit     Fruit // What the fruit tiles look like.
	PushedBox Place // Where the box that the player is pushing is shown.

	Walls levels.WallColor // If set, it replaces the level's wall colour.
	// LargePellets is for BLITZ, where the few pellets must catch the eye.
	LargePellets bool
	FlashWalls   bool
	DimPower     bool // The off phase of the power pellets' blinking.

	Editing bool   // The scene is the map editor's, whose level changes from frame to frame.
	Overlay []Mark // The editor's marks, drawn in order over everything else.
}

// Place is where an actor is shown: in a cell, or still on the way into it.
type Place struct {
	At     levels.Cell
	Along  levels.Dir // The direction of the step into At.
	Behind float64    // The part of the step into At that is still to go, from 0 to 1.
}

// Player is Pac-Man as he is shown.
type Player struct {
	Place
	Facing levels.Dir
	Mouth  float64 // How far it is closed, from 0 to 1.
	Dying  float64 // How far the death animation has run, from 0 to 1.
	// Eating is the tile that lay in his cell. The rules have already removed it, but it is
	// drawn until his mouth reaches it.
	Eating levels.Tile
}

// Mood is how dangerous a ghost looks.
type Mood uint8

// The moods.
const (
	Hunting Mood = iota
	Edible
	Recovering // Edible, but not for long.
	Eaten      // Nothing but eyes, on their way home.
)

// Ghost is a ghost as it is shown.
type Ghost struct {
	Place
	Kind *ghosts.Kind
	Mood Mood
	// Marked says that a second player steers it.
	Marked bool
}

// MarkKind says what a marked cell means.
type MarkKind uint8

// The marks.
const (
	Start       MarkKind = iota // Where a puzzle began.
	PatrolNext                  // The cell that a patrol enters next.
	Respawn                     // Where an eaten ghost will come back.
	Hint                        // The next move.
	HintSubject                 // The box to push, or the crystal to fetch.
	HintTarget                  // Where that box is to go.
	HintWay                     // A cell on the way there.
	Shut                        // A one-way door that is shut to the ghosts.
	Prize                       // A fruit that is framed, to catch the eye.

	// These are the editor's, and go in Scene.Overlay.
	RouteStep // A cell that a patrol walks.
	Death     // A cell where the autopilot often dies.
	Badge     // A Sign on a Color.
	Selection // The area from At to To.
	MirroredCursor
	Cursor
)

// Mark points a cell out.
type Mark struct {
	Kind  MarkKind
	At    levels.Cell
	Dir   levels.Dir  // The direction of the step into the cell, for a hint or a patrol.
	Color ui.Color    // The colour of a badge, or of the ghost that will come back.
	Sign  rune        // A badge's character.
	To    levels.Cell // The opposite corner of a selection.
}

// Popup is points shown where they were earned.
type Popup struct {
	At     levels.Cell
	Points int
}

// OfLevel returns the scene of a level before play, or of a map in the editor.
func OfLevel(level *levels.Level) Scene {
	scene := Scene{Level: level, Tile: level.Tile}
	for i, ghost := range level.Ghosts {
		kind := ghosts.KindOf(level, i)
		scene.Ghosts = append(scene.Ghosts, Ghost{Place: Place{At: ghost.Start}, Kind: &kind})
	}
	return scene
}

// OfState returns the scene of a game between two steps. Its ghosts are those that
// are not eaten, in the state's order.
func OfState(s *game.State) Scene {
	scene := Scene{Level: s.Level(), Tile: s.Tile, Player: &Player{Place: Place{At: s.Player}, Facing: s.Facing}}
	scene.Fruit = FruitOf(s.FruitNumber())
	scene.LargePellets = s.Timed()
	if s.Level().Mode == levels.Puzzle {
		scene.Marks = append(scene.Marks, Mark{Kind: Start, At: s.Start()})
	}
	if door, shut := s.ShutDoor(); shut {
		scene.Marks = append(scene.Marks, Mark{Kind: Shut, At: door})
	}
	for i := range s.Ghosts {
		ghost := &s.Ghosts[i]
		if ghost.Eaten {
			color := Ghost{Kind: ghost.Kind()}.color(scene.puzzle())
			scene.Marks = append(scene.Marks, Mark{Kind: Respawn, At: ghost.At, Color: color})
			continue
		}
		if next, ok := ghost.NextOnRoute(); ok {
			scene.Marks = append(scene.Marks, Mark{Kind: PatrolNext, At: next, Dir: ghost.At.Toward(next)})
		}
		place := Place{At: ghost.At, Along: ghost.Heading}
		scene.Ghosts = append(scene.Ghosts, Ghost{Place: place, Kind: ghost.Kind(), Mood: moodOf(s, ghost)})
	}
	return scene
}

func moodOf(s *game.State, ghost *game.Ghost) Mood {
	switch {
	case !ghost.Edible:
		return Hunting
	case !s.Cheating && 4*s.Power <= s.PowerTicks():
		return Recovering
	}
	return Edible
}

func (s *Scene) puzzle() bool { return s.Level.Mode == levels.Puzzle }

func (s *Scene) showsRival() bool { return s.Rival != nil && s.Rival.Dying == 0 }

// occupied reports whether somebody, or a mark other than the start's, is on a cell.
func (s *Scene) occupied(c levels.Cell) bool {
	return s.Player != nil && s.Player.At == c ||
		slices.ContainsFunc(s.Ghosts, func(g Ghost) bool { return g.At == c }) ||
		slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.At == c && m.Kind != Start })
}

// popupPlace returns where a popup is drawn: beside its cell, since the player is standing on that.
func (s *Scene) popupPlace(popup Popup) Place {
	switch {
	case s.isWall(popup.At):
		return Place{At: popup.At}
	case popup.At.Y == 0:
		return Place{popup.At, levels.Up, 1}
	}
	return Place{popup.At, levels.Down, 1}
}

// gateAlong returns the direction of a ghost door's bar, Right or Down, so that it joins the walls beside it.
func (s *Scene) gateAlong(c levels.Cell) levels.Dir {
	holds := func(d levels.Dir) bool {
		next := c.Add(d)
		return s.isWall(next) || s.Level.Size().Contains(next) && s.Level.Tile(next) == levels.GhostDoor
	}
	if holds(levels.Up) && holds(levels.Down) && (!holds(levels.Left) || !holds(levels.Right)) {
		return levels.Down
	}
	return levels.Right
}

func (s *Scene) isWall(c levels.Cell) bool {
	return s.Level.Size().Contains(c) && s.Level.Tile(c) == levels.Wall
}

// byColor is the ghost kinds that every theme tells apart by colour. Colour-blind
// players can distinguish no more than these, so any further kind shows its letter.
var byColor = ghosts.Kinds()[:6]

// lettered reports whether a ghost must show its letter, because its colour doesn't identify it.
func (g Ghost) lettered(c *ui.Canvas) bool {
	return c.ASCII || c.FewColors || !slices.ContainsFunc(byColor, func(kind ghosts.Kind) bool { return kind.Name == g.Kind.Name })
}

func (g Ghost) color(puzzle bool) ui.Color {
	switch {
	case g.Mood == Edible:
		return ui.Green
	case g.Mood == Recovering || g.Mood == Eaten:
		return ui.White
	case puzzle:
		return ui.Red
	}
	return ui.Color(g.Kind.Color)
}

// capped reports whether a ghost wears a cap in its own colour. It does in a puzzle, where all ghosts are red.
func (g Ghost) capped(puzzle bool) bool { return g.color(puzzle) != g.color(false) }
