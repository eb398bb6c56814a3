package main

import "testing"

func TestDodgingPaysAndShunningTheTrailsDoesNot(t *testing.T) {
	score := func(s strategy) int {
		var r record
		r.play(player{start: always(s)}, 1)
		return r.total
	}
	plain := score(greedy(1))
	if dodger := score(dodge); dodger <= plain {
		t.Errorf("the dodger has %d, the greedy player %d", dodger, plain)
	}
	for name, s := range map[string]strategy{"camper": camp, "looper": loop, "hunter": hunt, "fruitless": shunFruit} {
		if got := score(s); 10*got > plain {
			t.Errorf("the %s has %d, the greedy player %d", name, got, plain)
		}
	}
}
