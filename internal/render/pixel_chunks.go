package render

import (
	"cmp"
	"image"
	"image/draw"

	"pacmaze/internal/render/art"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// A game draws its walls once, as one image, with a sprite for each item. That is too slow for the editor, where any
// key may change a wall and a map may have 65,000 pellets. So there the board is cut into square chunks, each an
// image of its walls and items together, and an edit draws and sends only the chunks that it changes.
const (
	// chunkCells is a chunk's side. A puzzle's bricks and floor repeat every six cells, so they match across chunks.
	chunkCells = 6
	// chunkContext is how many cells around a chunk affect its look, by their corners, their glow or their items.
	chunkContext = 2
	chunkWindow  = chunkCells + 2*chunkContext
)

// chunkKey is all that a chunk's image depends on. Chunks with equal keys share one image.
type chunkKey struct {
	board art.Board // Without its level.
	mode  levels.Mode
	tiles [chunkWindow * chunkWindow]levels.Tile // The chunk and its context, row by row. Off the map is floor.
	crop  image.Rectangle                        // The chunk's pixels, within an image of those tiles.
}

// chunkedBoard is the last board that the editor drew.
type chunkedBoard struct {
	board   art.Board
	images  map[chunkKey]*image.RGBA
	sprites []graphics.Sprite // Their positions count from the board's corner.
}

// chunks places the walls and the items of a level that is being edited.
func (p pixelPainter) chunks(board art.Board) {
	if p.view.chunked.board != board {
		p.view.chunked = p.cutIntoChunks(board, p.view.chunked.images)
	}
	for _, sprite := range p.view.chunked.sprites {
		sprite.At = sprite.At.Add(p.corner)
		p.canvas.Place(sprite)
	}
}

func (p pixelPainter) cutIntoChunks(board art.Board, known map[chunkKey]*image.RGBA) chunkedBoard {
	level, whole := board.Level, plane.Whole(board.Level.Size())
	cut := chunkedBoard{board: board, images: make(map[chunkKey]*image.RGBA, len(known))}
	board.Level, board.Margin = nil, 0
	// The chunks start and end outside the map, so that they cover the board's margin too.
	const first = chunkContext - chunkCells
	for y := first; y <= whole.Max.Y+1; y += chunkCells {
		for x := first; x <= whole.Max.X+1; x += chunkCells {
			cells := plane.At(levels.Cell{X: x, Y: y}, levels.Size{Width: chunkCells, Height: chunkCells})
			window := cells.Grown(chunkContext)
			pixels := image.Rectangle{Min: p.view.cell(Place{At: cells.Min}), Max: p.view.cell(Place{At: cells.Grown(1).Max})}
			if pixels = pixels.Intersect(image.Rectangle{Max: p.view.extent()}); pixels.Empty() {
				continue
			}
			key := chunkKey{board: board, mode: level.Mode, crop: pixels.Sub(p.view.cell(Place{At: window.Min}))}
			for cell := range window.Within(whole).All() {
				key.tiles[(cell.Y-window.Min.Y)*chunkWindow+cell.X-window.Min.X] = p.scene.Tile(cell)
			}
			img := cmp.Or(cut.images[key], known[key])
			if img == nil {
				img = p.renderChunk(key)
			}
			cut.images[key] = img
			cut.sprites = append(cut.sprites, graphics.Sprite{Image: img, At: pixels.Min, Layer: boardLayer})
		}
	}
	return cut
}

// renderChunk draws a chunk with its context as a small level of its own, and crops the context away.
func (p pixelPainter) renderChunk(key chunkKey) *image.RGBA {
	level := levels.New(levels.Size{Width: chunkWindow, Height: chunkWindow}, key.mode)
	for i, tile := range key.tiles {
		level.SetLetter(level.Size().Cell(i), tile.Letter())
	}
	key.board.Level = level
	img := image.NewRGBA(image.Rectangle{Max: key.crop.Size()})
	draw.Draw(img, img.Rect, key.board.Render(), key.crop.Min, draw.Src)
	p.scene = &Scene{Level: level, Tile: level.Tile}
	for cell, tile := range level.Cells() {
		if tile != levels.Floor && tile != levels.Wall {
			item, side := p.item(cell, tile), key.board.Side
			inset := (side - item.Rect.Dx()) / 2
			at := image.Pt(cell.X*side+inset, cell.Y*side+inset).Sub(key.crop.Min)
			draw.Draw(img, item.Rect.Add(at), item, image.Point{}, draw.Over)
		}
	}
	return img
}
