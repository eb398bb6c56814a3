package mylevels

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/editor"
	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// ownLevels is the screen of the player's own maps and packs.
type ownLevels struct{ *browser }

// New returns MY LEVELS.
func New(app *ui.App, player *profile.Profile, data home.Home) ui.Screen {
	s := ownLevels{&browser{
		app: app, player: player, data: data, title: "MY LEVELS",
		empty: "You have no maps yet. Press e and save one in the editor, or a to add a file: a level, a pack, or a maze from another Pac-Man.",
		about: "These are the .pac, .json and .pack files in " + data.Levels(),
		load:  func() []row { return fileRows(library.Of(data).OwnLevels()) },
	}}
	s.actions = ui.KeyTable{
		{Key: ui.Enter, Label: "play", Help: "Play the map or the pack.", Do: s.onContent(s.play)},
		{Key: 'e', Label: "edit", Help: "Open a map in the editor, or a pack to reorder and edit its levels.", Do: s.edit},
		{Key: 'r', Label: "rename", Help: "Give the file another name. Its scores stay.", Do: s.onRow(s.rename)},
		s.pickAction(),
		{Key: 'p', Label: "make pack", Help: "Make a pack of the maps that are picked.", Do: s.onRow(func() { s.withChosen(nil, s.makePack) })},
		{Key: 'c', Label: "copy", Help: "Make a copy.", Do: s.onRow(s.copy)},
		{Key: 'd', Label: "delete", Help: "Move it to the trash.", Do: s.onRow(s.delete)},
		{Key: 'u', Label: "undelete", Help: "Bring back what was deleted last.", Do: s.try(s.undelete)},
		{Key: 't', Label: "trash", Help: "Look through all that was deleted.", Do: s.openTrash},
		{Key: 'x', Label: "export", Help: "Write it to a file elsewhere, to give away.", Do: s.onContent(s.exportSelected)},
		{Key: 'a', Label: "add file", Help: "Bring in a level, a pack or another game's maze.", Do: s.addFile},
	}
	return s.open()
}

func (b *browser) play() error {
	if err := b.preview.playable(); err != nil {
		return err
	}
	game := b.preview.content.Source()
	b.push(play.Start(b.app, b.player, game, game.DefaultSeed()))
	return nil
}

// openEditor reads the map in the background, since a level of a large pack takes a while.
func (b *browser) openEditor(name string) {
	await(b, func() (editor.Map, error) { return editor.Load(b.data, name) },
		func(first editor.Map) { b.push(editor.New(b.app, first, b.player.LastName)) })
}

func (s ownLevels) edit() {
	if len(s.rows) == 0 {
		s.openEditor("")
		return
	}
	s.onContent(func() error {
		if s.preview.content.Pack == nil {
			s.openEditor(s.selected().location.Path)
		} else {
			s.push(newPackScreen(s.app, s.player, s.data, s.selected().location, s.preview.facts))
		}
		return nil
	})()
}

// askName asks for a file's name, which keeps its extension.
func (s ownLevels) askName(title, suggestion string, use func(name string) (library.Location, error)) {
	extension := filepath.Ext(suggestion)
	s.ask(title, "The new name, before "+extension, library.Stem(suggestion), func(name string) error {
		name = strings.TrimSuffix(name, extension) + extension
		s.save(func() (library.Location, error) { return use(name) }, func(library.Location) {})
		return nil
	})
}

func (s ownLevels) rename() {
	from := s.selected().location
	s.askName("RENAME", from.Name, func(name string) (library.Location, error) { return library.Of(s.data).Rename(from, name) })
}

func (s ownLevels) copy() {
	from, lib := s.selected().location, library.Of(s.data)
	s.askName("COPY", lib.FreeName(from.Name), func(name string) (library.Location, error) { return lib.Copy(from, name) })
}

func (s ownLevels) delete() {
	own := s.selected().location
	s.save(func() (library.Location, error) { return library.Of(s.data).Delete(own) },
		func(deleted library.Location) { s.say("%s is in the trash: u brings it back.", deleted.Name) })
}

func (s ownLevels) undelete() error {
	deleted := library.Of(s.data).Deleted()
	if len(deleted) == 0 {
		return errors.New("the trash is empty")
	}
	s.restore(deleted[0])
	return nil
}

func (b *browser) restore(deleted library.Location) {
	b.save(func() (library.Location, error) { return library.Of(b.data).Restore(deleted) },
		func(own library.Location) { b.say("%s is back in MY LEVELS.", own.Name) })
}

func (s ownLevels) openTrash() {
	trash := &browser{
		app: s.app, player: s.player, data: s.data, title: "TRASH", empty: "The trash is empty.",
		about: "The latest is first. They stay in " + s.data.Trash() + " until you erase them.",
		load:  func() []row { return fileRows(library.Of(s.data).Deleted()) },
	}
	trash.actions = ui.KeyTable{
		{Key: ui.Enter, Label: "bring back", Help: "Put it back in MY LEVELS.", Do: trash.onRow(func() {
			trash.restore(trash.selected().location)
		})},
		{Key: 'd', Label: "erase", Help: "Erase it for good.", Do: trash.onRow(func() {
			deleted := trash.selected().location
			trash.dialog = ui.Confirm("ERASE IT?", deleted.Name+" will be gone for good.", "erase it", trash.try(func() error {
				defer trash.reload(library.Location{})
				return library.Of(s.data).Purge(deleted)
			}))
		})},
	}
	s.push(trash.open())
}

// gather appends the levels at some locations to maps. It fails if one is a draft, or if the modes are mixed.
func gather(maps []*levels.Level, locations []library.Location) ([]*levels.Level, error) {
	for _, location := range locations {
		content, err := location.Read()
		if err == nil {
			err = content.Playable(location.Name)
		}
		if err != nil {
			return nil, err
		}
		if content.Pack == nil && content.Level.Title == "" { // In a pack it will have no file name to be known by.
			content.Level.Title = library.Stem(location.Name)
		}
		maps = append(maps, content.Levels()...)
	}
	return maps, pack.New("", maps).Mixed()
}

// withChosen reads the chosen maps in the background, appends them to a copy of first, and passes the result to then.
func (b *browser) withChosen(first []*levels.Level, then func(all []*levels.Level)) {
	first, chosen := slices.Clone(first), b.chosen()
	await(b, func() ([]*levels.Level, error) { return gather(first, chosen) }, then)
}

func (s ownLevels) makePack(maps []*levels.Level) {
	made := pack.New("", maps)
	if made.Author == "" || made.Author == "Pacmaze" { // That name is on built-in and generated maps.
		made.Author = s.player.LastName()
	}
	question := "The title of this pack of " + made.Summary()
	if made.Author != "" {
		question += ", by " + made.Author
	}
	s.ask("A NEW PACK", question, "", func(title string) error {
		made.Title = title
		s.save(func() (library.Location, error) {
			data, err := made.Marshal()
			if err != nil {
				return library.Location{}, err
			}
			return library.Of(s.data).AddFree(fileName(title)+pack.Extension, data)
		}, func(own library.Location) {
			s.picked = nil
			s.say("Made %s: Enter plays it, e opens it, and x exports it.", own.Name)
		})
		return nil
	})
}
