package profile

import "pacmaze/internal/ui"

// SetOptions replaces all the options.
func (p *Profile) SetOptions(options ui.Options) { p.choose(func(o *ui.Options) { *o = options }) }
