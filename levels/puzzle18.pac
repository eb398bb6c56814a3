Pacmaze
Drawbridge
7
12
qwWwwwwwwWwe
AwD$ p   zwD
aozww      a
a  gh  ww  a
a *a a m   a
Ae AwD  * qD
zXwXwXwwwwXc
mode: puzzle
ghost: chaser 3,3
