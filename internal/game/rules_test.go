package game_test

import (
	"fmt"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// describe spells a state as words that a rule case can look for.
func describe(s *game.State) string {
	var ghosts []string
	for _, g := range s.Ghosts {
		switch {
		case g.Edible:
			ghosts = append(ghosts, g.At.String()+"~")
		case !g.Eaten:
			ghosts = append(ghosts, g.At.String())
		}
	}
	return strings.ReplaceAll(fmt.Sprintf(";%s;at=%v;moves=%d;pushes=%d;boxes=%v;ghosts=%v;crystals=%d;pellets=%d;score=%d;lives=%d;power=%d;",
		s.Status, s.Player, s.Moves, s.Pushes, s.Boxes(), ghosts, s.Crystals, s.Pellets, s.Score, s.Lives, s.Power), " ", "|")
}

type ruleCase struct{ rule, grid, keys, moves, want string }

func runCases(t *testing.T, mode levels.Mode, cases []ruleCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.rule, func(t *testing.T) {
			s := game.New(leveltest.Parse(t, c.grid, append(strings.Split(c.keys, ";"), "mode: "+string(mode))...), game.Setup{})
			for _, in := range game.Moves(c.moves) {
				s.Step(in)
			}
			for want := range strings.FieldsSeq(c.want) {
				if !strings.Contains(describe(s), ";"+want+";") {
					t.Errorf("want %s in %s", want, describe(s))
				}
			}
		})
	}
}

func TestPuzzleRules(t *testing.T) {
	runCases(t, levels.Puzzle, []ruleCase{
		{"a box and a hole become floor", "p mh o", "", "rrrrr", "won moves=5 pushes=1 boxes=[]"},
		{"falling ends it", "o ph ", "", "rr", "fell at=3,0 moves=1 lives=0"},
		{"the edge is a wall", "p  o", "", "lud", "playing moves=0"},
		{"a box stops at a box", "o pmm ", "", "r", "moves=0"},
		{"a box stops at a crystal", "pm* ", "", "r", "moves=0"},
		{"a box stops at a door", "pm> o", "", "r", "moves=0"},
		{"a box stops at a closed exit", "*pmo ", "", "r", "moves=0"},
		{"a box stops at a ghost", "opmg ", "ghost: patrol 3,0", "r", "moves=0"},
		{"a box gives back what it hid", "opms$  ", "", "rrr", "score=510 pellets=0 boxes=[5,0]"},
		{"a hidden pellet still counts", "pms ", "", "r", "playing pellets=1"},
		{"a door admits along its arrow only", "p></ ^o", "", "rrd", "at=1,0 moves=1"},
		{"a door is left any way", "p>o/   ", "", "rd", "at=1,1"},
		{"a ghost door stops the player", "op= ", "", "r", "moves=0"},
		{"and a box", "opm= ", "", "r", "moves=0"},
		{"but no ghost", "*#    /#  p=g", "", "ll", "ghosts=[3,1]"},
		{"the exit opens at the quota", "op**", "required_crystals: 1", "lrll", "won moves=3 crystals=1 score=100"},
		{"with no exit the last goal wins", "p*$", "", "rr", "won moves=1"},
		{"a blocked move is no step", "op  g", "", "ud", "ghosts=[4,0]"},
		{"nobody passes through anybody", "opg ", "", "r", "caught at=2,0"},
		{"a win ends the step", "pog", "", "r", "won ghosts=[2,0]"},
		{"a ghost on a crystal comes first", "p*", "ghost: patrol 1,0", "r", "caught crystals=0"},
		{"a chaser with no way waits nearest", "op m   g", "", "rlrl", "playing ghosts=[4,0]"},
		{"a patrol makes its circuit", "p *#   /  ##   ", "ghost: patrol 4,0 6,0 6,1 4,1", "rlrlr", "ghosts=[4,1]"},
		{"a patrol waits at a box", "p *#  m ", "ghost: patrol 4,0 7,0", "rlr", "ghosts=[5,0]"},
		{"a patrol moves before a chaser", "p   g/*## #", "ghost: chaser 4,0;ghost: patrol 3,1 3,0", "r", "ghosts=[4,0|3,0]"},
		{"power counts steps", "pS  *#g", "power_ticks: 5", "rrl", "power=3 ghosts=[6,0~]"},
	})
}

func TestArcadeRules(t *testing.T) {
	const sentry = "ghost: patrol "
	runCases(t, levels.Arcade, []ruleCase{
		{"he waits for the first key", "#p s#", "", "...", "at=1,0 moves=0"},
		{"he runs on until blocked", "s#p  #", "", "r....", "at=4,0 moves=2"},
		{"a turn that can't be taken is no stop", "s#p   #", "", "ruu", "at=5,0"},
		{"a missed turn stands still", "s#p   #", "", "r_.", "at=4,0"},
		{"he stops before a box", "sp m #", "", "r..", "at=2,0 pushes=0"},
		{"a key pushes it once", "sp m  #", "", "r.r..", "at=3,0 boxes=[4,0]"},
		{"he stops before a hole", "sp h#", "", "r..", "at=2,0 lives=3"},
		{"a key walks into it", "sp h#", "", "rr", "playing at=1,0 lives=2"},
		{"the tunnel", "p#s ", "", "l", "at=3,0"},
		{"boxes stay out of the tunnel", " spm", "", "r", "at=2,0 pushes=0"},
		{"the scores", "psSf*$s", "", "r....", "score=760 pellets=1"},
		{"power lasts its ticks", "s#pS #g#", "power_ticks: 3", "r..", "power=1 ghosts=[6,0~]"},
		{"and then ends", "s#pS #g#", "power_ticks: 3", "r...", "power=0 ghosts=[6,0]"},
		{"fleeing is at half speed", "s#pS#g        #", "release_ticks: 0", "r......", "ghosts=[8,0~]"},
		{"ghosts double up to 1,600", "s#pSggggg#", "release_ticks: 99;ghost: patrol 4,0", "r.....", "score=4650"},
		{"an eaten ghost is away for 4 ticks", "s#pSg #", sentry + "4,0", "r.....", "score=250 ghosts=[]"},
		{"and back, dangerous, on the fifth", "s#pSg #", sentry + "4,0", "r......", "ghosts=[4,0]"},
		{"but not under the player", "s#pSg#", sentry + "4,0", "r.........", "ghosts=[] lives=3"},
		{"under the cheat it comes back edible", "s#pg #", sentry + "3,0", "+r.....", "score=200 ghosts=[3,0~]"},
		{"the cheat's end is the power's end", "s#p g#", sentry + "4,0", "+r-r", "lives=2"},
		{"but not a pellet's", "s#pS #g#", "", "+r-", "power=30 ghosts=[6,0~]"},
		{"a life at 5,000", "p$$$$$$$$$$s#", "", "r.........", "score=5000 lives=4"},
		{"a lost life puts things back, but not pellets", "s#psmh #", "", "rr!", "at=2,0 boxes=[4,0] pellets=1 lives=2"},
		{"the hole is back too", "s#pmh #", "", "r!rr", "at=4,0 pushes=2 lives=2"},
		{"the last life ends it", "sph#", "", "rrr", "fell lives=0"},
		{"ghosts leave one after another", "#g    #g    #ps#", "release_ticks: 3;scatter_ticks: 0", "....", "ghosts=[5,0|8,0]"},
		{"they scatter first", "#ps  g    #", "scatter_ticks: 3", "...", "ghosts=[8,0]"},
		{"and turn when the mood changes", "#ps  g    #", "scatter_ticks: 3", "....", "ghosts=[7,0]"},
		{"a timed fruit is not there at first", "#pfsss#", "fruit_ticks: 9", "r", "score=0"},
		{"it comes with 30% of the pellets", "#fpssss#", "fruit_ticks: 9;fruit_points: 700", "r.l..", "score=720"},
		{"and goes again", "#fpssss#", "fruit_ticks: 2;fruit_points: 700", "r.l..", "score=20"},
		{"it comes twice, and no more", "#psssssssssss#", "fruit_ticks: 99", "r...l...r........l........r.........l.........", "score=300"},
		{"a lost life takes it", "#fpssss#", "fruit_ticks: 9", "r.!l", "score=20"},
		{"a tunnel halves a ghost's speed", "g      ps", "scatter_ticks: 0;tunnel_cells: 1", "..", "ghosts=[8,0]"},
		{"and without the key it doesn't", "g      ps", "scatter_ticks: 0", "..", "lives=2"},
		{"a rushing chaser doesn't scatter, and gains steps", "#sp                    g #", "rush_pellets: 1", strings.Repeat(".", 16), "ghosts=[6,0]"},
		{"more of them at the very end", "#sp                    g #", "rush_pellets: 2", strings.Repeat(".", 16), "ghosts=[5,0]"},
		{"but none before its time", "#ssp                   g #", "rush_pellets: 1;scatter_ticks: 0", strings.Repeat(".", 16), "ghosts=[7,0]"},
		{"all ghosts wait at the start", "#g     ps#", "wait_ticks: 3;scatter_ticks: 0", "....", "ghosts=[2,0]"},
		{"of every life", "#g     ps#", "wait_ticks: 3;scatter_ticks: 0", "....!...", "ghosts=[1,0]"},
		{"a pursuer follows through a door", "#gp>  #s", "scatter_ticks: 0", "r.", "ghosts=[3,0]"},
		{"unless it shuts behind the player", "#gp>  #s", "scatter_ticks: 0;door_ticks: 3", "r.", "ghosts=[1,0]"},
		{"for a while", "#gp>  #s", "scatter_ticks: 0;door_ticks: 2", "r...", "ghosts=[3,0]"},
		{"and a ghost that is shut out keeps moving", "#g m ps#", "scatter_ticks: 0;door_ticks: 2", "..", "ghosts=[1,0]"},
		{"a crystal may be worth more", "#p*s#", "crystal_points: 900", "r", "score=900"},
		{"a patrol goes back to its route", "s#pS#g     #", "power_ticks: 8;" + sentry + "5,0 6,0", "r" + strings.Repeat(".", 14), "ghosts=[5,0]"},
	})
}

func TestAHuntingGhostDoesNotTurnBack(t *testing.T) {
	s := game.New(leveltest.Parse(t, "#######/#g   p#/# ### #/#s    #/#######", "scatter_ticks: 0"), game.Setup{})
	for _, in := range game.Moves("d.l..") {
		before := s.Ghosts[0].Heading
		if s.Step(in); s.Ghosts[0].Heading == before.Reverse() {
			t.Fatalf("it turned back at %v", s.Ghosts[0].At)
		}
	}
}

func TestACampaignCarriesScoreAndLives(t *testing.T) {
	level := leveltest.Parse(t, "pfs#")
	c := game.NewCampaign(game.Levels{level, level}, game.Setup{})
	for _, in := range game.Moves("!rrrr") {
		c.Advance()
		c.Step(in)
	}
	if !c.Over() || c.Status != game.Won || c.Score != 320 || c.Lives != 2 || c.Number() != 2 {
		t.Errorf("level %d: %s", c.Number(), describe(c.State))
	}
	if got := fmt.Sprint(c.Tally); got != "{2 2 0 [1 2] 1s 20 300 0 1 0 0}" {
		t.Errorf("the tally is %s", got)
	}
}

func TestParseMoves(t *testing.T) {
	if moves, err := game.ParseMoves("U d\nL._!", levels.Arcade); err != nil || moves.String() != "udl._!" {
		t.Errorf("got %v, %v", moves, err)
	}
	for letters, mode := range map[string]levels.Mode{"u.": levels.Puzzle, "u+": levels.Arcade, "ux": levels.Arcade} {
		if _, err := game.ParseMoves(letters, mode); err == nil || !strings.Contains(err.Error(), "move 2") {
			t.Errorf("%s: %v", letters, err)
		}
	}
}

func TestOrdersAreBoundLikeBrains(t *testing.T) {
	s := game.New(leveltest.Parse(t, "#########/#  g   g#/#########/#ps######", "release_ticks: 3"), game.Setup{})
	for _, step := range []struct{ why, orders, options, want string }{
		{"the second isn't released", "ll", "lr/", "[2,1|7,1]"},
		{"no turning back", "rl", "l/", "[2,1|7,1]"},
		{"no wall", "u.", "lr/", "[2,1|7,1]"},
		{"having waited, it may turn", "rl", "lr/l", "[3,1|6,1]"},
	} {
		var options []string
		for i := range s.Ghosts {
			options = append(options, game.DirLetters(s.LegalGhostMoves(i)))
		}
		s.Play(game.Orders{Player: game.NoKey, Ghosts: game.Moves(step.orders)})
		if strings.Join(options, "/") != step.options || !strings.Contains(describe(s), "ghosts="+step.want) {
			t.Errorf("%s: options %q, %s", step.why, options, describe(s))
		}
	}
}

func TestAPatrolLeavesItsPenButNotUnderTheFirstRules(t *testing.T) {
	for _, door := range []string{"^", "="} {
		level := leveltest.Parse(t, "#########/#       #/# ##"+door+"## #/# #g  # #/# #   # #/# ##### #/#       #/####p####/####s####", "ghost: patrol 3,3 auto")
		for rules, want := range map[game.Rules]int{game.FirstRules: 6, game.LatestRules: 25} {
			s, visited := game.New(level, game.Setup{Rules: rules}), map[levels.Cell]bool{}
			for range 60 {
				visited[s.Ghosts[0].At] = true
				s.Step(game.NoKey)
			}
			if len(visited) != want {
				t.Errorf("door %s, rules %d: it visited %d cells, not %d", door, rules, len(visited), want)
			}
		}
	}
}

func TestTheFirstRulesIgnoreLaterKeys(t *testing.T) {
	s := game.New(leveltest.Parse(t, "#pfs#", "fruit_ticks: 9", "fruit_points: 700"), game.Setup{Rules: game.FirstRules})
	if s.Step(game.Move(levels.Right)); s.Score != 100 {
		t.Errorf("the fruit scored %d", s.Score)
	}
}
