Pacmaze
Doorstep
7
12
qwWwwwwwWwwe
a$a   < awwa
a  m m  zwwD
Aep w   hh*a
aa  <   qeoa
aa  qe qczwD
zXwwXXwXwwwc
mode: puzzle
