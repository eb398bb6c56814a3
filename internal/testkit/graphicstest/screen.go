// Package graphicstest simulates the part of a terminal that shows images, for tests. It reads the protocols with
// Charm's decoders, which share no code with our encoders.
package graphicstest

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi/kitty"
	"github.com/charmbracelet/x/ansi/sixel"

	"pacmaze/internal/ui/graphics"
)

// Screen keeps the images that a terminal was sent, and none of its text.
type Screen struct {
	support graphics.Support
	cursor  image.Point
	sixels  *image.RGBA
	images  map[int]image.Image
	placed  map[int]placement // By the placement's id alone, as in some versions of iTerm2.
	upload  struct {
		id   int
		data []byte
	}
}

type placement struct {
	of    int // The image's id.
	image image.Image
	area  image.Rectangle
	from  image.Point
	layer int
}

// NewScreen takes the window's size in characters, and a character's in pixels.
func NewScreen(window, cell image.Point) *Screen {
	s := &Screen{support: graphics.Support{Cell: cell}, images: map[int]image.Image{}, placed: map[int]placement{}}
	s.sixels = black(s.support.Pixels(image.Rectangle{Max: window}))
	return s
}

func black(area image.Rectangle) *image.RGBA {
	img := image.NewRGBA(area)
	draw.Draw(img, area, image.Black, image.Point{}, draw.Src)
	return img
}

var sequence = regexp.MustCompile(`\x1b\[(\d+);(\d+)H|\x1bP[\d;]*q([^\x1b]*)\x1b\\|\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\`)

// Feed takes a program's output, and skips all but the images and the cursor's jumps.
func (s *Screen) Feed(output []byte) error {
	for _, match := range sequence.FindAllSubmatch(output, -1) {
		switch {
		case match[1] != nil:
			row, _ := strconv.Atoi(string(match[1]))
			column, _ := strconv.Atoi(string(match[2]))
			s.cursor = image.Pt((column-1)*s.support.Cell.X, (row-1)*s.support.Cell.Y)
		case match[3] != nil:
			img, err := new(sixel.Decoder).Decode(bytes.NewReader(unrepeated(match[3])))
			if err != nil {
				return err
			}
			draw.Draw(s.sixels, img.Bounds().Add(s.cursor), img, image.Point{}, draw.Over)
		default:
			if err := s.kitty(match[4], match[5]); err != nil {
				return fmt.Errorf("%s: %w", match[4], err)
			}
		}
	}
	return nil
}

var repeat = regexp.MustCompile(`!\d+.`)

// unrepeated expands the repeat codes of a sixel image, since the decoder drops the sixels that follow one.
func unrepeated(sixels []byte) []byte {
	return repeat.ReplaceAllFunc(sixels, func(run []byte) []byte {
		count, _ := strconv.Atoi(string(run[1 : len(run)-1]))
		return bytes.Repeat(run[len(run)-1:], count)
	})
}

func (s *Screen) kitty(keys, payload []byte) error {
	var o kitty.Options
	if err := o.UnmarshalText(keys); err != nil {
		return err
	}
	switch o.Action {
	case kitty.Query:
	case kitty.Put:
		img := s.images[o.ID]
		if img == nil || o.OffsetX >= s.support.Cell.X || o.OffsetY >= s.support.Cell.Y {
			return errors.New("no such image, or an offset beyond its cell")
		}
		area := image.Rect(0, 0, cmp.Or(o.Width, img.Bounds().Dx()), cmp.Or(o.Height, img.Bounds().Dy()))
		s.placed[o.PlacementID] = placement{o.ID, img, area.Add(s.cursor).Add(image.Pt(o.OffsetX, o.OffsetY)), image.Pt(o.X, o.Y), o.Z}
	case kitty.Delete:
		maps.DeleteFunc(s.placed, func(id int, p placement) bool {
			return p.of == o.ID && (o.PlacementID == 0 || id == o.PlacementID)
		})
		if o.DeleteResources {
			delete(s.images, o.ID)
		}
	default:
		if o.ID != 0 {
			s.upload.id, s.upload.data = o.ID, nil
		}
		s.upload.data = append(s.upload.data, payload...)
		if bytes.HasSuffix(keys, []byte("m=1")) {
			return nil
		}
		img, err := (&kitty.Decoder{Format: kitty.PNG}).Decode(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(s.upload.data)))
		s.images[s.upload.id] = img
		return err
	}
	return nil
}

// Write simulates text being written over some character cells. That erases sixels, but not other images.
func (s *Screen) Write(cells image.Rectangle) {
	draw.Draw(s.sixels, s.support.Pixels(cells), image.Black, image.Point{}, draw.Src)
}

// Stored returns how many of kitty's images the terminal holds.
func (s *Screen) Stored() int { return len(s.images) }

// Image returns what shows, on black.
func (s *Screen) Image() *image.RGBA {
	shown := black(s.sixels.Rect)
	copy(shown.Pix, s.sixels.Pix)
	for _, p := range slices.SortedFunc(maps.Values(s.placed), func(a, b placement) int { return a.layer - b.layer }) {
		draw.Draw(shown, p.area, p.image, p.from, draw.Over)
	}
	return shown
}

// Flatten returns the image that a terminal should show for a picture.
func Flatten(picture graphics.Picture) *image.RGBA {
	width := picture.Open.Width
	flat := black(picture.Pixels(image.Rect(0, 0, width, len(picture.Open.Cells)/width)))
	for _, sprite := range picture.Sprites {
		draw.Draw(flat, sprite.Image.Rect.Add(sprite.At), sprite.Image, image.Point{}, draw.Over)
	}
	for i, open := range picture.Open.Cells {
		if !open {
			draw.Draw(flat, picture.Pixels(image.Rect(0, 0, 1, 1).Add(image.Pt(i%width, i/width))), image.Black, image.Point{}, draw.Src)
		}
	}
	return flat
}
