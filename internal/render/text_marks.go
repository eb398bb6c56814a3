package render

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (p textPainter) mark(mark Mark) {
	tile, l := p.scene.Tile(mark.At), p.scene.textLook(p.canvas, mark.At)
	under, ground := string([]rune(l.spelled(p.canvas))[:1]), l.style.BG
	bare := tile == levels.Floor || tile == levels.Pellet
	switch {
	case mark.Kind == Hint:
		arrow := string([]rune(" ▲◀▼▶")[mark.Dir])
		p.put(mark.At, look{glyphs: arrow + arrow, style: ui.Block(ui.White)})
		return
	case mark.Kind == HintSubject:
		p.put(mark.At, look{glyphs: l.spelled(p.canvas), mono: under + "*", style: ui.Block(ui.White)})
		return
	case mark.Kind == HintTarget && bare:
		l = look{glyphs: "[]", style: ui.Style{FG: ui.White, BG: ground, Bold: true}}
	case mark.Kind == HintTarget:
		p.put(mark.At, look{glyphs: l.spelled(p.canvas), mono: under + "]", style: ui.Block(ui.Peach)})
		return
	case mark.Kind == HintWay && bare:
		l = look{glyphs: string([]rune("•↑←↓→")[mark.Dir]) + "'", style: ui.Style{FG: ui.Yellow, BG: ground, Bold: true}}
		if !p.canvas.Mono {
			l.glyphs = string([]rune(l.glyphs)[:1]) + " " // The colour tells it from a door.
		}
	case mark.Kind == Prize:
		if rect, visible := p.view.Rect(mark.At); visible {
			p.canvas.Set(rect.X-1, rect.Y, '[', ui.Strong(ui.White))
			p.canvas.Set(rect.X+1, rect.Y, ']', ui.Strong(ui.White))
		}
		return
	case mark.Kind == Shut:
		p.put(mark.At, look{glyphs: l.spelled(p.canvas), mono: under + "×", style: ui.Block(ui.Red)})
		return
	case mark.Kind == Respawn && tile != levels.Box && !p.scene.puzzle():
		l = look{glyphs: "▒▒", ascii: "::", style: ui.Ink(mark.Color)}
	case mark.Kind == Respawn && tile != levels.Box:
		l = look{glyphs: "¤ ", ascii: ": ", style: ui.Style{FG: ui.White, BG: ground, Bold: true}}
	case mark.Kind == Start && tile == levels.Floor:
		l = look{glyphs: "  ", mono: "__", style: ui.Block(ui.Forest)}
	case mark.Kind != PatrolNext:
		return
	case p.scene.puzzle():
		l = look{glyphs: l.spelled(p.canvas), mono: under + "!", style: ui.Block(ui.Cyan)}
		if tile == levels.Floor {
			l.mono = "!!"
		}
	case bare:
		l = look{glyphs: string("+^<v>"[mark.Dir]) + " ", style: ui.Strong(ui.Cyan)}
	default:
		l.style.FG = ui.Cyan
	}
	if p.canvas.Mono {
		l.style.BG = ui.Plain
	}
	p.put(mark.At, l)
}
