Pacmaze
Ring
13
17
#################
#Sssssss#sssssss#
#s##s##s#s##s##s#
#sssssssssssssss#
#s##s###=###s##s#
#s##s#     #s##s#
 ssss#     #ssss 
#s##s#######s##s#
#sssssssssssssss#
#s##s##s#s##s##s#
#s##s##sps##s##s#
#sssssss#ssssssS#
#################
scatter_ticks: 10
hunt_ticks: 60
