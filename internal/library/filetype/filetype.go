// Package filetype recognises files that a command can't use, so that its error can say what the file
// is instead of where parsing it failed. Of knows Pacmaze's own files, and OtherGame those of other programs.
package filetype

import (
	"fmt"
	"strings"

	"pacmaze/internal/text"
)

// Type is a kind of file that Pacmaze writes. Its value says what the file is, and what takes it.
type Type string

// The types. Of returns Unknown for a level or a pack, which only a full reading tells from other text.
const (
	Unknown    Type = ""
	Level      Type = `a level: "pacmaze play" plays it, and "pacmaze add" copies it into MY LEVELS`
	Pack       Type = `a pack of levels: "pacmaze play" plays it, and "pacmaze add" copies it into MY LEVELS`
	Replay     Type = `a replay: "pacmaze replay" shows it, and "pacmaze play --race" races it`
	RunCode    Type = `a run code: "pacmaze replay" shows it, and "pacmaze play --race" races it`
	Save       Type = `a saved game: run "pacmaze" and choose CONTINUE, which lists those in the data folder's saves/`
	SaveLevels Type = `the levels of a saved game: keep it beside its .save file, run "pacmaze" and choose CONTINUE`
	Club       Type = `one of a club's files: "pacmaze club" shows your club, and "pacmaze club join" takes its folder`
	Database   Type = `a database of scores and options: "pacmaze scores" reads the one in the data folder`
)

// Misplaced returns the error for a file of this type where something else, such as "a level", is wanted.
func (t Type) Misplaced(wanted string) error { return fmt.Errorf("this is not %s, but %s", wanted, t) }

var (
	firstKey = text.Pattern(`^\s*\{\s*"pacmaze_(replay|save|club|member)"`)
	noResult = text.Pattern(`"game":\{"id":"\w*","result":""`)
	runCode  = text.Pattern(`pacmaze:\d\w{5}|^\s*\d\w{30,}Z\s*$`) // A double click selects a code without its prefix.
)

// Of tells a file's type from its first bytes.
func Of(data []byte) Type {
	const lookAhead, boltMagic = 4096, "\xed\xda\x0c\xed"
	data = data[:min(len(data), lookAhead)]
	if strings.Index(string(data), boltMagic) == 16 { // It follows the first page's header.
		return Database
	}
	start, _ := text.Decode(data) // A binary file matches nothing below.
	switch key := firstKey().FindStringSubmatch(start); {
	case key == nil && runCode().MatchString(start):
		return RunCode
	case key == nil:
		return Unknown
	case key[1] == "save":
		return Save
	case key[1] != "replay":
		return Club
	case noResult().MatchString(start):
		return SaveLevels
	}
	return Replay
}

var (
	// myManHeader is the number of mazes, their size, and then flags or settings.
	myManHeader = text.Pattern(`^\s*\d+ +\d+x\d+(~\d+)?( +\w+=.*)?[ \t]*(\n|$)`)
	// tiledMap matches Tiled's XML, JSON and Lua files.
	tiledMap = text.Pattern(`<map\s[^>]*\btilewidth=|\btiledversion\b|(?s)"layers"\s*:.*"tilesets"\s*:|"tilesets"\s*:.*"layers"\s*:`)
)

// OtherGame describes a text that looks like a maze but is no grid of a Pac-Man's cells. It returns "" for any other.
func OtherGame(content string) string {
	switch {
	case myManHeader().MatchString(content):
		return "a MyMan maze, a drawing with no grid of cells"
	case strings.Contains(content, "tile") && tiledMap().MatchString(content):
		return "a Tiled map, whose numbers stand for pictures"
	case strings.Contains(content, "<SokobanLevels"):
		return "a collection of Sokoban levels, whose rules are not ours"
	case isSokoban(content):
		return "a Sokoban level, whose rules are not ours"
	}
	return ""
}

// isSokoban looks for a player (@, or + on a goal), and for as many boxes ($) as goals (.).
func isSokoban(content string) bool {
	var rows []string
	for line := range strings.Lines(content) {
		if strings.Contains(line, "#") && strings.Trim(line, "#@+$*.-_ \t\n") == "" {
			rows = append(rows, line)
		}
	}
	board := strings.Join(rows, "")
	boxes, goals := strings.Count(board, "$"), strings.Count(board, ".")+strings.Count(board, "+")
	return strings.ContainsAny(board, "@+") && boxes > 0 && boxes == goals
}
