Pacmaze
The Depot
7
14
qwwwWwwWwwwwwe
a   a  awwwwwa
a m    zwwwwwD
a   wm hhh*  a
a wm m wwWwe a
Aep a  h$awaoa
zXwwXwwwwXwXwc
mode: puzzle
