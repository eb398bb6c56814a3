Pacmaze
Open Sesame
7
13
qwwwWWwwwWwwe
a*  aa   zewa
apwwWc a *zwD
a   a  a  oga
a* wc  a qwwD
Ae    qD$awwa
zXwwwwXXwXwwc
mode: puzzle
ghost: chaser 11,3
