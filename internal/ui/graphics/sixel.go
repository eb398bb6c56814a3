package graphics

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strconv"
)

const (
	// A patch is one sixel image. It is no wider than xterm accepts by default, and low
	// enough to get through a slow link quickly.
	maxPatchWidth, maxPatchHeight = 1000, 128
	// moreColors asks for 256 colours to an image, where xterm as a VT340 has 16.
	moreColors = "\x1b[?1;3;256S"
)

// sixelPainter repaints the characters in which something has changed. Its patches are
// opaque, since terminals disagree on what a transparent pixel shows.
type sixelPainter struct {
	shown   Picture
	patch   image.RGBA
	encoder sixelEncoder
	out     []byte
}

func (s *sixelPainter) Paint(picture Picture) []byte {
	s.out = s.out[:0]
	if picture.Support != s.shown.Support || picture.Open.bounds() != s.shown.Open.bounds() {
		s.shown = Picture{}
	}
	if len(picture.Sprites) > 0 {
		if s.shown.Sprites == nil {
			s.out = append(s.out, moreColors...)
		}
		maxSize := image.Pt(maxPatchWidth/picture.Cell.X, maxPatchHeight/picture.Cell.Y)
		for _, cells := range s.stale(picture).rectangles(maxSize) {
			s.compose(picture.Sprites, picture.Pixels(cells))
			s.out = s.encoder.append(appendCursor(s.out, cells.Min), &s.patch)
		}
	}
	s.shown = picture
	return s.out
}

// stale returns the characters to repaint: those that a sprite has entered or left, or that text no longer covers.
func (s *sixelPainter) stale(picture Picture) Mask {
	stale := Mask{picture.Open.Width, make([]bool, len(picture.Open.Cells))}
	removed, added := difference(s.shown.Sprites, picture.Sprites)
	for _, sprite := range append(removed, added...) {
		stale.fill(picture.cells(sprite.bounds()), true)
	}
	for i, open := range picture.Open.Cells {
		stale.Cells[i] = open && (stale.Cells[i] || s.shown.Sprites == nil || !s.shown.Open.Cells[i])
	}
	return stale
}

func (s *sixelPainter) compose(sprites []Sprite, area image.Rectangle) {
	cleared := append(s.patch.Pix[:0], make([]byte, 4*area.Dx()*area.Dy())...)
	s.patch = image.RGBA{Pix: cleared, Stride: 4 * area.Dx(), Rect: area}
	for _, sprite := range sprites {
		if bounds := sprite.bounds(); bounds.Overlaps(area) {
			draw.Draw(&s.patch, bounds, sprite.Image, image.Point{}, draw.Over)
		}
	}
}

// Forget has nothing to send, since clearing a character also clears its sixels.
func (s *sixelPainter) Forget() []byte {
	s.shown = Picture{}
	return nil
}

const (
	bandHeight = 6
	maxColors  = 256
)

// sixelEncoder encodes small images of few colours, thirty times a second. Charm's
// encoder computes a palette for each image, which alone takes most of a frame's time.
type sixelEncoder struct {
	palette []rgb
	numbers map[rgb]uint8
	pixels  []uint8 // Each pixel's index in the palette.
	inks    [maxColors]ink
	hidden  []byte // For each column of a band, the pixels that a later colour paints over.
}

// rgb has red in its lowest byte.
type rgb uint32

// ink records which pixels of a band, a strip six pixels high, have one colour.
type ink struct {
	columns []byte // A bit for each of the six rows.
	count   int
}

// append encodes an image as it looks on black.
func (e *sixelEncoder) append(out []byte, img *image.RGBA) []byte {
	// If there are too many colours, drop their lowest bits until they fit.
	for bits := rgb(0xff); !e.index(img, bits*0x010101); {
		bits = bits << 1 & 0xff
	}
	width, height := img.Rect.Dx(), img.Rect.Dy()
	// The parameter 1 leaves unpainted pixels as they are, so the last band doesn't paint below the image.
	out = fmt.Appendf(out, "\x1bP0;1q\"1;1;%d;%d", width, height)
	for number, color := range e.palette {
		out = append(strconv.AppendInt(append(out, '#'), int64(number), 10), ";2"...)
		for shift := 0; shift < 24; shift += 8 {
			out = strconv.AppendInt(append(out, ';'), (int64(color>>shift&0xff)*100+127)/255, 10)
		}
	}
	for band := range slices.Chunk(e.pixels, width*bandHeight) {
		out = e.appendBand(out, band, width)
	}
	return append(out[:len(out)-1], "\x1b\\"...)
}

// index numbers the image's colours, and reports whether they fit the palette.
func (e *sixelEncoder) index(img *image.RGBA, bits rgb) bool {
	if e.numbers == nil {
		e.numbers = map[rgb]uint8{}
	}
	clear(e.numbers)
	e.palette, e.pixels = e.palette[:0], e.pixels[:0]
	last, number := ^rgb(0), uint8(0)
	for i := 0; i < len(img.Pix); i += 4 {
		if color := rgb(binary.LittleEndian.Uint32(img.Pix[i:])) & bits; color != last {
			known := false
			if number, known = e.numbers[color]; !known {
				if len(e.palette) == maxColors {
					return false
				}
				number, e.palette = uint8(len(e.palette)), append(e.palette, color)
				e.numbers[color] = number
			}
			last = color
		}
		e.pixels = append(e.pixels, number)
	}
	return true
}

// appendBand paints the commonest colour first. A colour may also paint pixels that a
// later one will cover, which makes its runs longer and the output shorter.
func (e *sixelEncoder) appendBand(out []byte, band []uint8, width int) []byte {
	var used []uint8
	rows := len(band) / width
	for y := range rows {
		for x, number := range band[y*width:][:width] {
			ink := &e.inks[number]
			ink.count++
			if ink.count == 1 {
				used, ink.columns = append(used, number), append(ink.columns[:0], make([]byte, width)...)
			}
			ink.columns[x] |= 1 << y
		}
	}
	slices.SortStableFunc(used, func(a, b uint8) int { return cmp.Compare(e.inks[b].count, e.inks[a].count) })
	e.hidden = append(e.hidden[:0], make([]byte, width)...)
	for x := range e.hidden {
		e.hidden[x] = 1<<rows - 1
	}
	for _, number := range used {
		ink := &e.inks[number]
		out = strconv.AppendInt(append(out, '#'), int64(number), 10)
		out = append(appendRuns(out, ink.columns, e.hidden), '$')
		for x, column := range ink.columns {
			e.hidden[x] &^= column
		}
		ink.count = 0
	}
	out[len(out)-1] = '-'
	return out
}

// appendRuns encodes one colour of a band. In each column it paints every pixel of must, and none outside may.
func appendRuns(out, must, may []byte) []byte {
	end := len(must)
	for must[end-1] == 0 {
		end--
	}
	for x := 0; x < end; {
		from, sixel, allowed := x, must[x], may[x]
		for x++; x < end && (sixel|must[x])&^(allowed&may[x]) == 0; x++ {
			sixel, allowed = sixel|must[x], allowed&may[x]
		}
		count := x - from
		if count > 3 {
			out, count = strconv.AppendInt(append(out, '!'), int64(count), 10), 1
		}
		for range count {
			out = append(out, '?'+sixel)
		}
	}
	return out
}
