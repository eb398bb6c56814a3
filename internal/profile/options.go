package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"sync"

	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// optionFields has options by their JSON names. A save writes only the fields that the player has changed
// over the stored ones, so neither a second window nor a slow first load undoes a choice.
type optionFields map[string]json.RawMessage

// overlay returns stored options with some fields replaced.
func overlay(stored json.RawMessage, changed optionFields) json.RawMessage {
	var all optionFields
	if json.Unmarshal(stored, &all) != nil || all == nil {
		all = optionFields{}
	}
	maps.Copy(all, changed)
	encoded, _ := json.Marshal(all) // The fields are JSON already.
	return encoded
}

func fieldsOf(options ui.Options) (fields optionFields) {
	encoded, _ := json.Marshal(options) // They always encode.
	_ = json.Unmarshal(encoded, &fields)
	return fields
}

// choices is the options that the player has changed since the program started.
type choices struct {
	all optionFields

	lock    sync.Mutex
	unsaved optionFields
}

// note records the fields that differ. One that after lacks is recorded as null, which restores its default.
func (c *choices) note(before, after optionFields) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for name := range before {
		if after[name] == nil {
			after[name] = json.RawMessage("null")
		}
	}
	for name, value := range after {
		if !bytes.Equal(before[name], value) {
			c.all[name], c.unsaved[name] = value, value
		}
	}
}

func (c *choices) takeUnsaved() (unsaved optionFields) {
	c.lock.Lock()
	defer c.lock.Unlock()
	unsaved, c.unsaved = c.unsaved, optionFields{}
	return unsaved
}

// applyOptions gives the app the stored options, except for those that were chosen while they were loading.
func (p *Profile) applyOptions() {
	p.options = ui.DefaultOptions()
	// A field that doesn't read keeps its default.
	_ = json.Unmarshal(overlay(p.Scores.Options(), p.choices.all), &p.options)
	p.app.Options = p.options
}

// choose changes the options, applies them to the app and stores them.
func (p *Profile) choose(change func(*ui.Options)) {
	before := fieldsOf(p.options)
	change(&p.options)
	p.app.Options = p.options
	p.choices.note(before, fieldsOf(p.options))
	p.databaseQueue.add(func() func() {
		unsaved := p.choices.takeUnsaved() // All so far, so that a held key waits for a locked database only once.
		if len(unsaved) == 0 {
			return nil
		}
		book, err := p.database.Update(func(book scores.Book) []scores.Change {
			if book.Partial { // The options are one record, and this would replace those that could not be read.
				return nil
			}
			return []scores.Change{scores.PutOptions(overlay(book.Options(), unsaved))}
		})
		if err == nil && book.Partial {
			err = errors.New("the stored ones can't be read")
		}
		return func() { p.afterUpdate("the options", book, nil, err) }
	})
}
