package profile

import (
	"bytes"
	"encoding/json"
	"maps"
	"sync"

	"pacmaze/internal/ui"
	"pacmaze/scores/store"
)

// optionFields is options by their JSON names. Only those that the player changes are
// stored, over what is there, so neither a second window nor a slow first load undoes a choice.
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

// choices is what the player has changed in this run.
type choices struct {
	all optionFields

	lock    sync.Mutex
	unsaved optionFields
}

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

// applyOptions gives the app the stored options, under those chosen meanwhile.
func (p *Profile) applyOptions() {
	p.options = ui.DefaultOptions()
	_ = json.Unmarshal(overlay(p.Scores.Options(), p.choices.all), &p.options) // A field that doesn't read keeps its default.
	p.App.Options = p.options
}

// choose changes the options, applies them to the app and stores them.
func (p *Profile) choose(change func(*ui.Options)) {
	before := fieldsOf(p.options)
	change(&p.options)
	p.App.Options = p.options
	p.choices.note(before, fieldsOf(p.options))
	p.database.add(func() func() {
		unsaved := p.choices.takeUnsaved() // All so far, so that a held key waits for a locked database only once.
		if len(unsaved) == 0 {
			return nil
		}
		warning, err := p.store.Update(func(stored store.Snapshot) []store.Change {
			return []store.Change{store.PutOptions(overlay(stored.Options(), unsaved))}
		})
		return func() {
			p.tell(warning)
			p.failed("the options", err)
		}
	})
}
