package graphics

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"slices"
)

const (
	// maxStored is how many pixels the terminal may store before all images are deleted and
	// sent again. Beyond its own quota, a terminal drops images without saying so.
	maxStored = 16 << 20
	// The bytes of data in one command. The protocol allows 4096, but that is slow to get through a slow link.
	chunkSize = 1024
)

// kittyPainter sends each image once, and from then on only says where it goes.
type kittyPainter struct {
	support Support
	images  map[*image.RGBA]int // The id of each image that the terminal has.
	stored  int                 // The total pixels of those images.
	shown   []placement
	// numbered[id-1] is the placement with that id, or the zero value if the id is free. The protocol
	// lets each image number its own placements, but some versions of iTerm2 treat the ids as global.
	numbered []placement
	out      []byte
	scratch  pngScratch
}

// pngScratch spares the encoder a megabyte of new memory for each image.
type pngScratch struct{ buffer *png.EncoderBuffer }

func (s *pngScratch) Get() *png.EncoderBuffer       { return s.buffer }
func (s *pngScratch) Put(buffer *png.EncoderBuffer) { s.buffer = buffer }

// placement is a sprite, or the part of one that no text covers.
type placement struct {
	Sprite
	part image.Rectangle // In the window.
}

func (k *kittyPainter) Paint(picture Picture) []byte {
	k.out = k.out[:0]
	if k.stored > maxStored || picture.Support != k.support {
		k.Forget()
		k.support = picture.Support
	}
	wanted := placements(picture)
	removed, added := difference(k.shown, wanted)
	k.shown = wanted
	for _, p := range added {
		// Reuse a removed placement of the same image: moving it takes one command, and replacing it two.
		var old placement
		if i := slices.IndexFunc(removed, func(g placement) bool { return g.Image == p.Image }); i >= 0 {
			old = removed[i]
			removed = slices.Delete(removed, i, i+1)
		}
		k.place(old, p)
	}
	for _, p := range removed {
		k.out = fmt.Appendf(k.out, "\x1b_Ga=d,d=i,i=%d,p=%d\x1b\\", k.images[p.Image], k.replace(p, placement{}))
	}
	for _, img := range picture.Coming {
		k.store(img)
	}
	return k.out
}

// placements clips the sprites to the characters that show the picture. Clipping is needed since the
// protocol can put an image under text, but not under a background as black as the terminal's own.
func placements(picture Picture) []placement {
	all := make([]placement, 0, len(picture.Sprites))
	for _, cells := range picture.Open.rectangles(picture.Open.bounds().Max) {
		open := picture.Pixels(cells)
		for _, sprite := range picture.Sprites {
			if part := sprite.bounds().Intersect(open); !part.Empty() {
				all = append(all, placement{sprite, part})
			}
		}
	}
	return all
}

// replace gives old's id to another placement, and returns the id. If old is the zero value, it takes a free id.
func (k *kittyPainter) replace(old, with placement) int {
	i := slices.Index(k.numbered, old)
	if i < 0 {
		i, k.numbered = len(k.numbered), append(k.numbered, old)
	}
	k.numbered[i] = with
	return i + 1
}

func (k *kittyPainter) place(old, p placement) {
	id, cell := k.store(p.Image), k.support.cells(p.part).Min
	k.out = appendCursor(k.out, cell)
	k.out = fmt.Appendf(k.out, "\x1b_Ga=p,q=2,i=%d,p=%d", id, k.replace(old, p))
	k.key('X', p.part.Min.X%k.support.Cell.X)
	k.key('Y', p.part.Min.Y%k.support.Cell.Y)
	k.key('z', p.Layer)
	if p.part != p.bounds() {
		k.key('x', p.part.Min.X-p.At.X)
		k.key('y', p.part.Min.Y-p.At.Y)
		k.key('w', p.part.Dx())
		k.key('h', p.part.Dy())
	}
	k.out = append(k.out, "\x1b\\"...)
}

// key appends one key of a command, unless its value is zero, which is the default.
func (k *kittyPainter) key(name rune, value int) {
	if value != 0 {
		k.out = fmt.Appendf(k.out, ",%c=%d", name, value)
	}
}

// store sends an image, unless the terminal has it, and returns its id.
func (k *kittyPainter) store(img *image.RGBA) int {
	if id, has := k.images[img]; has {
		return id
	}
	id := len(k.images) + 1
	k.images[img] = id
	k.stored += img.Rect.Dx() * img.Rect.Dy()
	var file bytes.Buffer
	encoder := png.Encoder{BufferPool: &k.scratch}
	_ = encoder.Encode(&file, img) // It fails only for an empty image, which is never placed.
	data := base64.StdEncoding.AppendEncode(nil, file.Bytes())
	keys := fmt.Sprintf("a=t,f=100,i=%d,", id)
	for chunk := range slices.Chunk(data, chunkSize) {
		data = data[len(chunk):]
		k.out = fmt.Appendf(k.out, "\x1b_G%sq=2,m=%d;%s\x1b\\", keys, min(len(data), 1), chunk)
		keys = ""
	}
	return id
}

func (k *kittyPainter) Forget() []byte {
	k.out = k.out[:0]
	for id := range len(k.images) {
		k.out = fmt.Appendf(k.out, "\x1b_Ga=d,d=I,i=%d\x1b\\", id+1)
	}
	*k = kittyPainter{images: map[*image.RGBA]int{}, out: k.out, scratch: k.scratch}
	return k.out
}
