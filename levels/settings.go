package levels

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"pacmaze/internal/text"
)

// Settings is everything about a level but its map.
type Settings struct {
	Author, Title string
	Caption       string // A line to show under the map.
	Mode          Mode
	WallColor     WallColor // Empty for the theme's own.

	TickMS, PowerTicks, RequiredCrystals  Number
	ReleaseTicks, ScatterTicks, HuntTicks Number

	// These are off unless they are given.
	FruitTicks, FruitPoints, TunnelCells, RushPellets Number
	WaitTicks, DoorTicks, CrystalPoints               Number

	// Solution holds moves that are said to win the level, or is empty. Nothing has checked that they do, so
	// read it only through solver.StoredSolution. It is not one of the Keys, and no part of the Fingerprint.
	Solution string
}

// Number is an optional numeric setting. If it is not given, the game chooses a value.
type Number struct {
	Value int
	Given bool
}

// Given returns a Number that is set to n.
func Given(n int) Number { return Number{Value: n, Given: true} }

// Or returns the number, or fallback if the level gives none.
func (n Number) Or(fallback int) int {
	if n.Given {
		return n.Value
	}
	return fallback
}

// WallColor names the colour of an arcade maze.
type WallColor string

var wallColors = []WallColor{"blue", "cyan", "green", "orange", "pink", "purple", "red", "white"}

const defaultTickMS = 200

// Tick returns the time between two steps in arcade mode.
func (s *Settings) Tick() time.Duration {
	return time.Duration(s.TickMS.Or(defaultTickMS)) * time.Millisecond
}

// Key names a setting, alike in both formats and in the editor.
type Key string

const (
	keyAuthor    Key = "author"
	keyTitle     Key = "title"
	keyCaption   Key = "caption"
	keyCrystals  Key = "required_crystals"
	keyMode      Key = "mode"
	keyWallColor Key = "wall_color"
)

type numberKey struct {
	key         Key
	least, most int
	field       func(*Settings) *Number
}

const longestTimer = 100_000

var numberKeys = []numberKey{
	{"tick_ms", 20, 2000, func(s *Settings) *Number { return &s.TickMS }},
	{"power_ticks", 0, longestTimer, func(s *Settings) *Number { return &s.PowerTicks }},
	{keyCrystals, 0, MaxSide * MaxSide, func(s *Settings) *Number { return &s.RequiredCrystals }},
	{"release_ticks", 0, longestTimer, func(s *Settings) *Number { return &s.ReleaseTicks }},
	{"scatter_ticks", 0, longestTimer, func(s *Settings) *Number { return &s.ScatterTicks }},
	{"hunt_ticks", 1, longestTimer, func(s *Settings) *Number { return &s.HuntTicks }},
	{"fruit_ticks", 0, longestTimer, func(s *Settings) *Number { return &s.FruitTicks }},
	{"fruit_points", 1, 10_000, func(s *Settings) *Number { return &s.FruitPoints }},
	{"tunnel_cells", 0, MaxSide, func(s *Settings) *Number { return &s.TunnelCells }},
	{"rush_pellets", 0, MaxSide * MaxSide, func(s *Settings) *Number { return &s.RushPellets }},
	{"wait_ticks", 0, longestTimer, func(s *Settings) *Number { return &s.WaitTicks }},
	{"door_ticks", 0, longestTimer, func(s *Settings) *Number { return &s.DoorTicks }},
	{"crystal_points", 1, 10_000, func(s *Settings) *Number { return &s.CrystalPoints }},
}

// Keys lists the settings.
func Keys() []Key {
	keys := []Key{keyAuthor, keyTitle, keyMode, keyWallColor}
	for _, number := range numberKeys {
		keys = append(keys, number.key)
	}
	return append(keys, keyCaption)
}

var knownKeys = Keys()

func (k Key) known() bool { return slices.Contains(knownKeys, k) }

func (k Key) number() (numberKey, bool) {
	i := slices.IndexFunc(numberKeys, func(n numberKey) bool { return n.key == k })
	if i < 0 {
		return numberKey{}, false
	}
	return numberKeys[i], true
}

// Get returns a setting in the form that Set takes, or "" if it is not given.
func (s *Settings) Get(key Key) string {
	switch key {
	case keyAuthor:
		return s.Author
	case keyTitle:
		return s.Title
	case keyCaption:
		return s.Caption
	case keyMode:
		return string(s.Mode)
	case keyWallColor:
		return string(s.WallColor)
	}
	if number, ok := key.number(); ok && number.field(s).Given {
		return strconv.Itoa(number.field(s).Value)
	}
	return ""
}

// Set changes a setting, and an empty value unsets it. After an error, which says what is allowed, nothing has
// changed.
func (s *Settings) Set(key Key, value string) error {
	switch key {
	case keyAuthor:
		s.Author = value
		return nil
	case keyTitle:
		s.Title = value
		return nil
	case keyCaption:
		s.Caption = value
		return nil
	}
	value = strings.ToLower(strings.TrimSpace(value))
	switch key {
	case keyMode:
		return setChoice(&s.Mode, key, value, []Mode{Arcade, Puzzle})
	case keyWallColor:
		if value == "" {
			s.WallColor = ""
			return nil
		}
		return setChoice(&s.WallColor, key, value, wallColors)
	}
	number, ok := key.number()
	if !ok {
		return fmt.Errorf("there is no setting %s: use %s", text.Excerpt(string(key)), text.Choices(Keys()))
	}
	if value == "" {
		*number.field(s) = Number{}
		return nil
	}
	n, ok := wholeNumber(value)
	if !ok || n < number.least || n > number.most {
		return fmt.Errorf("%s is %s: it must be a whole number from %d to %d", key, text.Excerpt(value), number.least, number.most)
	}
	*number.field(s) = Given(n)
	return nil
}

func setChoice[S ~string](field *S, key Key, value string, choices []S) error {
	if !slices.Contains(choices, S(value)) {
		return fmt.Errorf("%s is %s: it must be %s", key, text.Excerpt(value), text.Choices(choices))
	}
	*field = S(value)
	return nil
}

// wholeNumber also reads 3.0, which some JSON writers make of 3. It refuses
// 1.000, which may as well be a thousand.
func wholeNumber(s string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(s), ".0"))
	return n, err == nil && n >= math.MinInt32 && n <= math.MaxInt32
}
