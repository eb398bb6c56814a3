Pacmaze
Dead Weight
7
11
qwwWwwWwwwe
a$pa *zewwa
Awma   zwwD
a  a   hhoa
am  m  qwwD
a     qcwwa
zwwwwwXwwwc
mode: puzzle
