package autopilot

import "pacmaze/internal/game"

// Steer makes the pilot a game.Controller of Pac-Man.
func (p *Pilot) Steer(s *game.State, orders *game.Orders) { orders.Player = p.Next(s) }
