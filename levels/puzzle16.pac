Pacmaze
Gridlock
7
13
qwwwWwWWwwwwe
a   a$aa    a
ag wc zc ww a
Aep  g      a
aao*www a   a
aze  * qXe  a
zwXwwwwXwXwwc
mode: puzzle
ghost: chaser 1,2
ghost: patrol 5,3 10,3 2,3
