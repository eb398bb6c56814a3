Pacmaze
Sardines
10
8
qwwwwWwe
a    zwD
a  wm $a
a mm  qD
Aep m aa
azehqwca
awahawwa
awahzwea
awah*oaa
zwXwwwXc
mode: puzzle
