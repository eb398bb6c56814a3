Pacmaze
The tables turn
3
23
#######################
#g psssssssssssssssssS#
#######################
tick_ms: 90
power_ticks: 60
scatter_ticks: 0
required_crystals: 1
