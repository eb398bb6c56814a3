Pacmaze
One cell
7
9
#########
#       #
#       #
#       #
#       #
#       #
#########
