package pack_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

const clean = `pacmaze_pack: 1
title: Two: for tea
author: Zoë
licence: free

--- level 1
Jo
\--- end
1
3
pss
caption: First

--- level 2


2
2
ps
  

--- end
`

func read(t *testing.T, source string) *pack.Pack {
	t.Helper()
	p, _, err := pack.Read("f", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func marshal(t *testing.T, p *pack.Pack) string {
	t.Helper()
	data, err := p.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectSurvival(t *testing.T, p *pack.Pack) {
	t.Helper()
	file := marshal(t, p)
	if again := read(t, file); again.Author != p.Author || again.Title != p.Title || !slices.EqualFunc(again.Levels, p.Levels, (*levels.Level).Equal) {
		t.Errorf("%q changed to %q", file, marshal(t, again))
	}
}

func TestPacksAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for _, source := range []string{
		clean, "\ufeff\n\n" + clean + "\n \n", strings.TrimSpace(clean), replace("\n", "\r\n"), replace("\n", " \n"), replace("\n  \n", "\n\n"),
		replace("\n\n--- level", "\n--- LEVEL", "title:", " Title :"), replace("level 1", "level 7: moved by hand ---"),
		replace("\n\n2\n2\nps\n  \n", `{"mode": "arcade", "tiles": [["p", "pe"], [".", "."]]}`),
	} {
		if got := marshal(t, read(t, source)); got != clean || !pack.Is([]byte(source)) {
			t.Errorf("%q was read as:\n%s", source, got)
		}
	}
}

func TestAnyTextSurvives(t *testing.T) {
	for _, s := range []string{"", "--- level 2", `\\---`, " ---", "a\nb", `"quoted"`, "\x1b[2J", "Caf\xe9", "\xff\xfe", "pacmaze_pack: 2", "7"} {
		level := leveltest.Parse(t, "ps", "--- end: kept")
		level.Author, level.Title, level.Caption = s, s, s
		expectSurvival(t, pack.New(s, []*levels.Level{level, level}))
	}
}

func TestTheLimits(t *testing.T) {
	small := leveltest.Parse(t, "ps")
	full := pack.New("", slices.Repeat([]*levels.Level{small}, pack.MaxLevels))
	expectSurvival(t, full)
	oneMore := strings.Replace(marshal(t, full), "--- end", "--- level\n\n\n1\n2\nps\n--- end", 1)
	if _, _, err := pack.Read("f", []byte(oneMore)); !strings.Contains(fmt.Sprint(err), "1 to 1000 levels") {
		t.Errorf("reading one more: %v", err)
	}
	for want, p := range map[string]*pack.Pack{
		"1 to 1000": pack.New("", append(full.Levels, small)), "from 1": {}, "16 MiB": pack.New(strings.Repeat("t", pack.MaxSize), full.Levels[:1]),
	} {
		if _, err := p.Marshal(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFaultsNameTheirLineInThePack(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"pack: 1", "pack: 2"}:       "f:1:1: the pack is from a newer Pacmaze",
		{"pack: 1", "pack: one"}:     `f:1:1: a pack starts with "pacmaze_pack: 1"`,
		{"licence: free", "free"}:    `f:4:1: "free" is no "key: value" line`,
		{"pss", "p?s"}:               "f:11:2: '?' at cell 1,0",
		{"ps\n  \n", "ps\n"}:         "f:20:1: the grid ends after 1 row, but the header says 2: add rows or correct the header (in level 2)",
		{"--- level 2", "--- map 2"}: `f:14:1: "--- map 2" is neither`,
		{"\n\n--- end\n", "\n"}:      "cut short",
		{`\---`, "---"}:              `f:9:1: this comes after "--- end"`,
	} {
		if _, _, err := pack.Read("f", []byte(strings.Replace(clean, change[0], change[1], 1))); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", change, err, want)
		}
	}
}

func TestProblemsAndWarningsNameTheirLevelOrLine(t *testing.T) {
	p, warnings, err := pack.Read("f", []byte(strings.NewReplacer("First", "\xe9\nmode: puzzle", "ps\n  ", "ss\n  ").Replace(clean)))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(library.Content{Pack: p}.Problems(), warnings)
	for _, want := range []string{"arcade levels (level 2) with puzzles (level 1)", "level 2: there is no player", "UTF-8 in line 12:"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(clean)
	f.Add("pacmaze_pack:1\ntitle: \" \\n\"\n---level\n{\"tiles\":[[\"d\"]]}\n---end")
	f.Fuzz(func(t *testing.T, source string) {
		if p, _, err := pack.Read("fuzz", []byte(source)); err == nil {
			library.Content{Pack: p}.Problems()
			expectSurvival(t, p)
		}
	})
}
