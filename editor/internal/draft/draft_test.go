package draft

import (
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

func anyCell(t *rapid.T, level *levels.Level) levels.Cell {
	return level.Size().Cell(rapid.IntRange(0, level.Size().Area()-1).Draw(t, "cell"))
}

func anyEdit(t *rapid.T, level *levels.Level) Edit {
	a, b := anyCell(t, level), anyCell(t, level)
	brush := Brush(rapid.SampledFrom([]byte(" ###qxdWDpPgGsSf$*mh<>^vo")).Draw(t, "brush"))
	mirror := Mirror{rapid.Bool().Draw(t, "left to right"), rapid.Bool().Draw(t, "top to bottom")}
	side := rapid.IntRange(1, 30)
	edits := []Edit{
		Paint(brush, mirror, a),
		Paint(brush, mirror, Line(a, b)...),
		Paint(brush, mirror, Rectangle(a, b)...),
		Bucket(brush, mirror, a),
		Pellets(plane.Span(a, b)),
		Copy(level, plane.Span(a, b)).Paste(anyCell(t, level)),
		SetLevel(level.Resized(levels.Size{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")})),
		func(l *levels.Level) { l.Title, l.Mode = a.String(), levels.Puzzle },
	}
	if len(level.Ghosts) > 0 {
		i := rapid.IntRange(0, len(level.Ghosts)-1).Draw(t, "ghost")
		route, _ := Route{level.Ghosts[i].Start}.To(level, a)
		edits = append(edits, SetAI(i, "chaser"), SetRoute(i, route.Closed(level)))
	}
	return edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]
}

func anyRun(t *rapid.T) (first *levels.Level, d *Draft) {
	first, _ = levels.BuiltIn(rapid.SampledFrom(levels.BuiltInNames()).Draw(t, "level"))
	d = New(first.Clone())
	for range rapid.IntRange(1, 25).Draw(t, "actions") {
		switch rapid.IntRange(0, 6).Draw(t, "action") {
		case 0:
			d.Undo()
		case 1:
			d.Redo()
		case 2:
			d.Extend(levels.Cell{}, anyEdit(t, d.Level()))
		default:
			d.Apply(levels.Cell{}, anyEdit(t, d.Level()))
		}
	}
	return first, d
}

func TestAnyRunOfEditsUndoneGivesTheFirstMapBack(t *testing.T) {
	seeded.Check(t, 1, func(t *rapid.T) {
		first, d := anyRun(t)
		var later []*levels.Level
		for {
			level := d.Level()
			if _, undone := d.Undo(); !undone {
				break
			}
			later = append(later, level)
		}
		if !d.Level().Equal(first) {
			t.Fatalf("undoing everything gave\n%s", d.Level().Encode(levels.Pac))
		}
		for i := len(later) - 1; i >= 0; i-- {
			if d.Redo(); !d.Level().Equal(later[i]) {
				t.Fatalf("redo gave\n%s\nwant\n%s", d.Level().Encode(levels.Pac), later[i].Encode(levels.Pac))
			}
		}
	})
}

func TestAnyDraftReadsBackAsItWasSaved(t *testing.T) {
	seeded.Check(t, 1, func(t *rapid.T) {
		_, d := anyRun(t)
		for _, format := range []levels.Format{levels.Pac, levels.JSON} {
			saved := d.Level().Encode(format)
			if read, err := levels.Parse("draft", saved); err != nil || read.Fingerprint() != d.Level().Fingerprint() {
				t.Fatalf("error %v, or another level, from\n%s", err, saved)
			}
		}
	})
}

func TestAnOpenStepIsUndoneWhole(t *testing.T) {
	d := New(grid(t, "   "))
	for x := range 3 {
		d.Extend(cell(x, 0), Paint('s', Mirror{}, cell(x, 0)))
	}
	if at, _ := d.Undo(); at != cell(0, 0) {
		t.Errorf("the step is placed at %v, want its first cell", at)
	}
	expectGrid(t, d.Level(), "   ")
}

func TestUndoBringsBackUnknownKeys(t *testing.T) {
	first := leveltest.Parse(t, "ps", "music: loud")
	d := New(first)
	d.Apply(cell(0, 0), SetLevel(grid(t, "sp")))
	if d.Undo(); !d.Level().Equal(first) {
		t.Errorf("undo gave\n%s", d.Level().Encode(levels.Pac))
	}
}

func TestAnEditThatChangesNothingKeepsTheRedo(t *testing.T) {
	d := New(grid(t, "s "))
	d.Apply(cell(1, 0), Paint('m', Mirror{}, cell(1, 0)))
	d.Undo()
	d.Apply(cell(0, 0), Paint('s', Mirror{}, cell(0, 0)))
	d.Redo()
	expectGrid(t, d.Level(), "sm")
}

// BenchmarkHistory reports what one step keeps alive on the largest map.
func BenchmarkHistory(b *testing.B) {
	size := levels.Size{Width: levels.MaxSide, Height: levels.MaxSide}
	for name, edit := range map[string]func(Brush, Mirror, levels.Cell) Edit{
		"tile":   func(brush Brush, m Mirror, at levels.Cell) Edit { return Paint(brush, m, at) },
		"bucket": Bucket,
	} {
		b.Run(name, func(b *testing.B) {
			d := New(levels.New(size, levels.Arcade))
			before, steps := liveBytes(), 0
			for ; b.Loop(); steps++ {
				d.Apply(levels.Cell{}, edit(Brush("sm"[steps%2]), Mirror{}, levels.Cell{}))
			}
			b.ReportMetric((liveBytes()-before)/float64(steps), "kept-B/step")
			runtime.KeepAlive(d)
		})
	}
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
