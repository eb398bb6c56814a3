Pacmaze
Mind the door
5
23
#######################
###############sss#####
###############m#s#####
#g        pssssssssssf#
#######################
tick_ms: 120
scatter_ticks: 0
required_crystals: 1
wall_color: pink
