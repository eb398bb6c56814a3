package greedy

import (
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
)

func TestTheGreedyPlayerEndsEveryGame(t *testing.T) {
	open, shut := leveltest.Parse(t, "#p  s#", ""), leveltest.Parse(t, "#p h s#", "")
	c, player := game.NewCampaign(game.Levels{open, shut}, game.Setup{}), New(1)
	for steps := 0; !c.Over() && steps < 100; steps++ {
		c.Play(c.CollectOrders(player))
		c.Advance()
	}
	if c.Status != game.Caught || c.Number() != 2 {
		t.Errorf("he is %s on level %d", c.Status, c.Number())
	}
}
