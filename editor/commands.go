package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// command is one that the command line takes.
type command struct {
	name, arguments, does string
	run                   func(*screen, call) error
	// complete returns what the arguments typed so far could become.
	complete func(s *screen, typed string) []string
}

// call is a command as it was typed.
type call struct {
	name   string
	forced bool // With a ! after the name.
	rest   string
}

// errUsage is shown as the way to write the command.
var errUsage = errors.New("wrong arguments")

func commands() []command {
	return []command{
		{"w", "[NAME]", "Saves. A bare name goes to MY LEVELS, as .pac unless it ends in .json", (*screen).write, (*screen).mapNames},
		{"wq", "[NAME]", "Saves and leaves", (*screen).writeAndLeave, (*screen).mapNames},
		{"q", "", "Leaves; :q! drops unsaved changes", (*screen).quit, nil},
		{"r", "NAME", "Opens a map; :r! drops unsaved changes", (*screen).read, (*screen).mapNames},
		{"n", "NAME ROWS COLS", "Starts a new map; :n! drops unsaved changes", (*screen).create, nil},
		{"resize", "ROWS COLS", "Changes the size, at the right and the bottom", (*screen).resize, nil},
		{"set", "[KEY [VALUE]]", "Lists the settings, or changes one", (*screen).set, (*screen).settingWords},
		{"pellets", "", "Covers all floor that the player can reach, or the selection's, with pellets", (*screen).pellets, nil},
		{"fill", "[DIFFICULTY] [SEED]", "Auto-fills the map or the selection; again rolls another", (*screen).fill, (*screen).difficulties},
		{"play", "", "Plays the draft, unranked", (*screen).testPlay, nil},
		{"solve", "", "Shows the solution being played", (*screen).solve, nil},
		{"help", "", "Lists the keys and the commands", func(s *screen, _ call) error { s.help(); return nil }, nil},
	}
}

func (c command) usage() string { return strings.TrimSpace(":" + c.name + " " + c.arguments) }

func commandNames() []string {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

func parseCall(line string) call {
	name, rest, _ := strings.Cut(strings.TrimLeft(line, ": "), " ")
	name, forced := strings.CutSuffix(strings.ToLower(name), "!")
	return call{name, forced, strings.TrimSpace(rest)}
}

func (c call) command() (command, bool) {
	if i := slices.Index(commandNames(), c.name); i >= 0 {
		return commands()[i], true
	}
	return command{}, false
}

func (s *screen) execute(line string) {
	typed := parseCall(line)
	c, found := typed.command()
	var err error
	switch {
	case typed == call{}:
	case !found:
		err = fmt.Errorf("there is no command %s: use %s", text.Excerpt(typed.name), text.Choices(commandNames()))
	case c.arguments == "" && typed.rest != "":
		err = fmt.Errorf(":%s takes nothing after it", c.name)
	default:
		err = c.run(s, typed)
	}
	if errors.Is(err, errUsage) {
		err = fmt.Errorf("that is written %s", c.usage())
	}
	s.complain(err)
}

func (s *screen) write(c call) error {
	s.save(c.rest, c.forced, func() {})
	return nil
}

func (s *screen) writeAndLeave(c call) error {
	s.save(c.rest, c.forced, s.leave)
	return nil
}

func (s *screen) quit(c call) error {
	err := s.guardUnsaved(c)
	if err == nil {
		s.leave()
	}
	return err
}

func (s *screen) resize(c call) error {
	before, size, err := cutSize(c.rest)
	if err != nil {
		return err
	} else if before != "" {
		return errUsage
	}
	resized := s.level().Resized(size)
	summary := "Resized to " + describeSize(size) + "."
	if old := s.level().Size(); size.Width < old.Width || size.Height < old.Height {
		summary += " u brings back what was cut off."
	}
	s.draft.Apply(s.cursor, draft.Become(resized))
	s.say(summary)
	return nil
}

// cutSize takes ROWS COLS off the end of a command's arguments.
func cutSize(arguments string) (before string, size levels.Size, err error) {
	words := strings.Fields(arguments)
	if len(words) < 2 {
		return "", size, errUsage
	}
	rows, columns := words[len(words)-2], words[len(words)-1]
	before = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(strings.TrimSuffix(arguments, columns)), rows))
	height, errRows := parseSide(rows, "ROWS")
	width, errColumns := parseSide(columns, "COLS")
	return before, levels.Size{Width: width, Height: height}, cmp.Or(errRows, errColumns)
}

func parseSide(word, what string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > levels.MaxSide {
		return 0, fmt.Errorf("%s is %s: it must be a whole number from 1 to %d", what, text.Excerpt(word), levels.MaxSide)
	}
	return n, nil
}

func describeSize(size levels.Size) string {
	return text.Count(size.Height, "row") + " × " + text.Count(size.Width, "column")
}

func (s *screen) pellets(call) error {
	if _, found := s.level().Start(); !found {
		return errors.New("pellets go where the player can reach: place a p first")
	}
	before := len(s.level().Find(levels.Pellet))
	s.draft.Apply(s.cursor, draft.Pellets(s.takeScope()))
	s.say("Added " + text.Count(len(s.level().Find(levels.Pellet))-before, "pellet") + ".")
	return nil
}
