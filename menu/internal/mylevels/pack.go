package mylevels

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// packScreen lists a pack's levels. Every change is saved at once.
type packScreen struct {
	*browser
	file  library.Location
	facts // As the file was last read or written.
}

func newPackScreen(app *ui.App, player *profile.Profile, data home.Home, file library.Location, read facts) ui.Screen {
	p := &packScreen{&browser{app: app, player: player, data: data}, file, read}
	p.about = "Every change is saved at once, in " + file.Path
	p.load, p.reread = p.levelRows, p.read
	move := func(by int) func() { return p.onRow(func() { p.move(by) }) }
	p.actions = ui.KeyTable{
		{Key: ui.Enter, Label: "play", Help: "Play this maze alone, or the puzzles from this one on.", Do: p.onContent(p.playLevel)},
		{Key: 'e', Label: "edit", Help: "Open this level in the editor, which saves it into the pack.", Do: p.onRow(p.editLevel)},
		{Key: 'a', Label: "add maps", Help: "Put maps in after this level.", Do: p.onRow(p.addMaps)},
		{Key: '-', Also: []ui.Key{ui.ShiftUp}, Label: "move up", Help: "Move this level up. So does Shift+↑.", Do: move(-1)},
		{Key: '+', Also: []ui.Key{ui.ShiftDown, '='}, Label: "move down", Help: "Move it down. So does Shift+↓.", Do: move(1)},
		{Key: 'c', Label: "copy out", Help: "Copy this level into MY LEVELS.", Do: p.onContent(p.copyOut)},
		{Key: 'd', Label: "remove", Help: "Move this level from the pack to the trash.", Do: p.onContent(p.remove)},
		{Key: 't', Label: "title", Help: "Change the pack's title.", Do: p.onRow(func() {
			p.askText("TITLE", func(whole *pack.Pack) *string { return &whole.Title })
		})},
		{Key: 'b', Label: "by whom", Help: "Change its author.", Do: p.onRow(func() {
			p.askText("AUTHOR", func(whole *pack.Pack) *string { return &whole.Author })
		})},
		{Key: 'x', Label: "export", Help: "Write the pack to a file elsewhere, to give away.", Do: p.onRow(func() { p.export(file, p.content) })},
	}
	return p.open()
}

// read reads the pack again in the background.
func (p *packScreen) read() {
	file := row{location: p.file, read: p.file.Read}
	await(p.browser, func() (facts, error) { return file.facts(context.Background()), nil }, func(now facts) {
		p.facts = now
		p.empty = cmp.Or(now.unreadable, errors.New("this is no longer a pack")).Error()
		p.reload(p.selected().location)
	})
}

func (p *packScreen) levelRows() []row {
	if p.content.Pack == nil {
		p.title = p.file.Name
		return nil
	}
	p.title = shortened(cmp.Or(p.content.Pack.Title, p.file.Name))
	maps := p.content.Pack.Levels
	rows := make([]row, len(maps))
	for i, level := range maps {
		mark := " "
		if level.Mode == levels.Puzzle {
			if _, won := p.player.Scores.Best(p.puzzles[level]); won {
				mark = "•"
			}
		}
		label := fmt.Sprintf("%*d%s %s", len(strconv.Itoa(len(maps))), i+1, mark, shortened(cmp.Or(level.Title, "Untitled")))
		rows[i] = row{p.file.Level(i + 1), label, func() (library.Content, error) { return library.Content{File: levels.File{Level: level}}, nil }}
	}
	return rows
}

func (p *packScreen) index() int { return p.selected().location.Number - 1 }

// change saves the pack as edit leaves it, selects a level, and calls done. Edit runs in the background,
// on a copy. If another program has saved the file meanwhile, nothing is written and the pack is read again.
func (p *packScreen) change(selected int, edit func(*pack.Pack) error, done func()) {
	next, changed := p.facts, *p.content.Pack
	changed.Levels = slices.Clone(changed.Levels)
	p.saving = true
	await(p.browser, func() (written bool, err error) {
		onDisk, err := safefile.Read(p.file.Path, pack.MaxSize)
		if err != nil || !bytes.Equal(onDisk, next.content.Data) {
			return false, nil
		}
		if err := edit(&changed); err != nil {
			return false, err
		}
		next.content.Pack = &changed
		if next.content.Data, err = changed.Marshal(); err != nil {
			return false, err
		}
		next.draft = next.content.Playable(p.file.Name)
		next.puzzles = puzzleCategories(changed.Levels, next.puzzles)
		return true, safefile.Write(p.file.Path, next.content.Data)
	}, func(written bool) {
		if !written {
			p.stale = true
			p.notice = notice{"The pack has changed on disk. This is how it is now: try again.", true}
			return
		}
		p.facts = next
		p.reload(p.file.Level(selected + 1))
		done()
	})
}

func (p *packScreen) playLevel() error {
	if p.content.Pack.Mode() == levels.Puzzle && p.draft == nil {
		p.push(puzzle.InPack(p.app, p.player, p.content.Source(), p.index()))
		return nil
	}
	return p.play()
}

func (p *packScreen) editLevel() { p.openEditor(fmt.Sprint(p.file.Path, "#", p.index()+1)) }

func (p *packScreen) move(by int) {
	from, to := p.index(), p.index()+by
	if to < 0 || to >= len(p.all) {
		return
	}
	p.filter.SetText("") // The filter might hide the level that it changes places with.
	p.change(to, func(whole *pack.Pack) error {
		whole.Levels[from], whole.Levels[to] = whole.Levels[to], whole.Levels[from]
		return nil
	}, func() {})
}

func (p *packScreen) askText(title string, field func(*pack.Pack) *string) {
	before := *field(p.content.Pack)
	p.ask(title, "The pack's "+strings.ToLower(title), before, func(typed string) error {
		p.change(p.index(), func(whole *pack.Pack) error {
			*field(whole) = typed
			return nil
		}, func() {})
		return nil
	})
}

// asFile returns the selected level as a file of its own, under a name that is free in MY LEVELS.
func (p *packScreen) asFile() (name string, data []byte, err error) {
	name, data, err = p.preview.content.AsOwn(p.selected().location)
	return library.Of(p.data).FreeName(name), data, err
}

func (p *packScreen) copyOut() error {
	name, data, err := p.asFile()
	if err == nil {
		p.save(func() (library.Location, error) { return library.Of(p.data).Add(name, data) },
			func(own library.Location) { p.say("Copied into MY LEVELS as %s", own.Name) })
	}
	return err
}

func (p *packScreen) remove() error {
	if len(p.all) == 1 {
		return errors.New("a pack needs a level: add another first, or delete the pack")
	}
	name, data, err := p.asFile()
	if err != nil {
		return err
	}
	i := p.index()
	p.change(i, func(whole *pack.Pack) error {
		whole.Levels = slices.Delete(whole.Levels, i, i+1)
		_, err := library.Of(p.data).Discard(name, data)
		return err
	}, func() { p.say("That level is in the trash, as %s", name) })
	return nil
}

func (p *packScreen) addMaps() {
	picker := &browser{
		app: p.app, player: p.player, data: p.data, title: "ADD TO THE PACK", about: "The built-in maps come after your own.",
		load: func() []row { return fileRows(append(library.Of(p.data).OwnLevels(), library.BuiltIn()...)) },
	}
	at, maps := p.index()+1, p.content.Pack.Levels
	insert := func(all []*levels.Level) {
		added := all[len(maps):]
		p.covered = false // Nothing has changed under the picker, so the pack need not be read again.
		p.app.Pop()
		p.change(at, func(whole *pack.Pack) error {
			whole.Levels = slices.Insert(whole.Levels, at, added...)
			return nil
		}, func() { p.say("Added %s.", text.Count(len(added), "level")) })
	}
	add := func() { picker.withChosen(maps, insert) }
	picker.actions = ui.KeyTable{{Key: ui.Enter, Label: "add", Help: "Add the maps that are picked, or else this one.", Do: picker.onRow(add)}, picker.pickAction()}
	p.push(picker.open())
}
