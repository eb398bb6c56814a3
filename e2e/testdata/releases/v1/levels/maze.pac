Zoë
Fixture maze
5
9
qwwwwwwwe
aPss sSsa
aswwwwwfa
aG  s  ga
zwwwwwwwc
wall_color: green
tick_ms: 150
power_ticks: 12
release_ticks: 40
scatter_ticks: 5
hunt_ticks: 50
ghost: drifter 1,3
ghost: patrol 7,3 5,3
note: an unknown key
