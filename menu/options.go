package menu

import (
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/profile"
	"pacmaze/internal/render"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// options is the screen of the player's choices. Each takes effect, and is saved, at once.
type options struct {
	app    *ui.App
	player *profile.Profile
	list   ui.List
	own    ui.Bindings // The player's custom keys, kept so that cycling through the presets returns to them.
}

// option is a row of the screen.
type option struct {
	name, about string
	value       string
	change      func(by int) // by is 1 for the next value and -1 for the one before.
}

// choice returns an option that cycles through some values.
func choice[T ~string](name, about string, value *T, all ...T) option {
	return option{name, about, string(*value), func(by int) {
		*value = all[(slices.Index(all, *value)+by+2*len(all))%len(all)]
	}}
}

var onOrOff = map[bool]string{true: "on", false: "off"}

func toggle(name, about string, value *bool) option {
	return option{name, about, onOrOff[*value], func(int) { *value = !*value }}
}

// preset returns the option that cycles through the key presets, and the player's own keys if there are any.
func (o *options) preset(value *ui.Bindings) option {
	var all []ui.Bindings
	for _, preset := range keys.Presets() {
		all = append(all, ui.Bindings(preset.Map()))
	}
	current, name := keys.Map(*value).Preset(), "your own"
	if current >= 0 {
		name = keys.Presets()[current].Name
	} else {
		current, o.own = len(all), *value
	}
	if o.own != nil {
		all = append(all, o.own)
	}
	about := "The letters that steer: WASD, vi's HJKL, or ZQSD for AZERTY. It resets every other key."
	return option{name: "Key preset", about: about, value: name, change: func(by int) {
		*value = all[(current+by+len(all))%len(all)]
	}}
}

func (o *options) all() []option {
	shown := o.app.Options
	return o.of(&shown)
}

// The rows that do more than change a value.
const viewRow, soundRow, volumeRow, rebindRow = 0, 5, 6, 8

// optionKey returns the key that changes a row. The digits run out after ten rows.
func optionKey(row int) ui.Key { return ui.Key("1234567890pw"[row]) }

// of returns the rows. Their change functions modify chosen.
func (o *options) of(chosen *ui.Options) []option {
	return []option{
		choice("View", "Auto is sprites from 120x36 up, else text. Pixels need a terminal with kitty graphics or sixel.",
			&chosen.View, ui.Views()...),
		choice("Theme", "The colour-blind safe theme never sets red against green. Monochrome uses shapes alone.",
			&chosen.Theme, ui.Classic, ui.ColorBlind, ui.Monochrome),
		toggle("Missed-turn rule", "Pressing the way that you already run costs a step. ENDLESS, DAILY and BLITZ don't use this rule.",
			&chosen.MissedTurn),
		toggle("Reduced flashing", "Nothing blinks: ghosts turn white before they recover, and the panel keeps its colours.",
			&chosen.ReducedFlashing),
		toggle("Terminal bell", "Rings for a power pellet, a catch, a prize and a cleared level.", &chosen.Bell),
		{
			name: "Sound", value: onOrOff[o.app.SoundOn()],
			about: "Chomps, a siren and tunes, through PulseAudio or PipeWire, or the Mac's own output.",
		},
		{"Volume", "How loud the sound is.", fmt.Sprintf("%d of %d", chosen.Volume, sound.LoudestVolume), func(by int) {
			chosen.Volume = min(max(chosen.Volume+by, 1), sound.LoudestVolume)
		}},
		o.preset(&chosen.Keys),
		{name: "Rebind keys", about: "Give any action of the games a key of your choice.", value: "…"},
		toggle("Rival", "The panel shows your lead over the friend just above your best game, or else over that game.", &chosen.Rival),
		toggle("Mouse", "Turn it off to select text with the mouse, as in any other program.", &chosen.Mouse),
		toggle("Lost-puzzle warning", "Says, a little after the mistake, that a puzzle can no longer be won. It is no hint.",
			&chosen.LostWarning),
	}
}

func (o *options) change(by int) {
	app, row := o.app, o.list.Selected
	switch row {
	case soundRow:
		app.SwitchSound()
	case rebindRow:
		app.Push(&keyList{app: app})
	default:
		app.ChangeOptions(func(chosen *ui.Options) { o.of(chosen)[row].change(by) })
	}
	switch row {
	case viewRow:
		app.ViewOverride = ""
	case volumeRow:
		app.Play(sound.Chime()...)
	}
}

func (o *options) keys() ui.KeyTable {
	keys := ui.KeyTable{
		{Shown: "↑↓", Label: "choose"},
		{Key: ui.Right, Also: []ui.Key{ui.Space}, Shown: "←→ Enter", Label: "change", Do: func() { o.change(1) }},
		{Key: ui.Left, Do: func() { o.change(-1) }},
		o.app.Back(),
	}
	for _, option := range o.all() {
		keys = append(keys, ui.Command{Shown: option.name, Help: option.about})
	}
	return o.app.WithHelp("Options", keys)
}

func (o *options) Handle(event ui.Event) {
	if !o.keys().Handle(event) && o.list.HandleKeyed(event, len(o.all()), optionKey) {
		o.change(1)
	}
}

func (o *options) Draw(c *ui.Canvas) {
	all := o.all()
	box := c.Box(c.Page().Center(60, len(all)+9), "OPTIONS", ui.Blue)
	o.list.Window(len(all), len(all))
	for i, option := range all {
		place := ui.Rect{X: box.X, Y: box.Y + 1 + i, W: box.W, H: 1}
		o.list.Row(c, i, place, optionKey(i).Name(), fmt.Sprintf("%-24s%s", option.name, option.value))
	}
	c.Paragraph(ui.Rect{X: box.X + 1, Y: box.Y + len(all) + 2, W: box.W - 2, H: 2}, all[o.list.Selected].about, ui.Ink(ui.Grey))
	x, y, kinds := box.X+1, box.Y+box.H-2, ghosts.Kinds()
	for i := range kinds {
		render.DrawGhost(c, x+4*i, y, levels.Arcade, render.Ghost{Kind: &kinds[i]})
	}
	x = c.Text(x+4*len(kinds), y, "dangerous", ui.Ink(ui.Grey)) + 4
	render.DrawGhost(c, x, y, levels.Arcade, render.Ghost{Kind: &kinds[0], Mood: render.Edible})
	c.Text(x+4, y, "edible", ui.Ink(ui.Grey))
	c.CenteredParagraph(ui.Rect{X: box.X, Y: box.Y + box.H, W: box.W, H: 3}, o.player.Notice, ui.Ink(ui.Orange))
	o.keys().Draw(c)
}
