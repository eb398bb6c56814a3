Pacmaze
Hot Pursuit
7
13
qwWwwwwwwWwwe
awa$     awwa
awa    gpzwwD
aqc    mmhh*a
Ac   a   qeoa
a  qwXe  azwD
zwwXwwXwwXwwc
mode: puzzle
ghost: chaser 7,2
