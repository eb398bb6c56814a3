Pacmaze
Four's a crowd
3
23
#######################
#gggg psssssssssssssSs#
#######################
tick_ms: 80
power_ticks: 90
scatter_ticks: 0
release_ticks: 0
required_crystals: 1
wall_color: cyan
ghost: drifter 1,1
ghost: patrol 2,1 21,1
ghost: ambusher 3,1
ghost: chaser 4,1
