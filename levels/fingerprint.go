package levels

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// Fingerprint identifies a level by what decides its play. Its format, title,
// colours and spelling don't count. Stored scores are filed under it, so what
// it gives for a level must never change.
func (l *Level) Fingerprint() string {
	hash := sha256.New()
	fmt.Fprintln(hash, l.Mode, l.size.Width, l.size.Height, l.Quota(), l.PowerTicks.Or(-1))
	if l.Mode == Arcade {
		fmt.Fprintln(hash, l.Tick().Milliseconds(), l.ReleaseTicks.Or(-1), l.ScatterTicks.Or(-1), l.HuntTicks.Or(-1))
	}
	// Later keys count only where they are on, so that older levels keep their scores.
	later := [...]int{
		l.FruitTicks.Or(0), l.FruitPoints.Or(0), l.TunnelCells.Or(0), l.RushPellets.Or(0),
		l.WaitTicks.Or(0), l.DoorTicks.Or(0), l.CrystalPoints.Or(0),
	}
	if later != [len(later)]int{} {
		fmt.Fprintln(hash, later)
	}
	for _, row := range l.jsonRows() {
		fmt.Fprintln(hash, row)
	}
	for _, ghost := range l.Ghosts {
		fmt.Fprintln(hash, ghost.AI, ghost.Start, ghost.Route)
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}
