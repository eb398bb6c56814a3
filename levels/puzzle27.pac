Pacmaze
The Last Word
8
10
qwwwWwwwWe
awqwD$h*zD
aqcozwhw*a
Ac  mph ha
a  wmm  qD
a m   qwca
a    qcwwa
zwwwwXwwwc
mode: puzzle
