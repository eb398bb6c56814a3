Pacmaze
Single File
7
11
qwWwwwwwwWe
aga$  *p aa
a gqe  * aa
a qXXWww zD
a a  a    a
a o*   a qD
zwwwwwwXwXc
mode: puzzle
ghost: chaser 1,1
ghost: chaser 2,2
