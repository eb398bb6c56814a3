Pacmaze
False Economy
9
11
qwwwWwwWwWe
ap  zwea$aa
a mm hAc zD
Ae   wc   a
aze       a
awzwwwwehqD
awwwwwqchaa
awwwwwao*aa
zwwwwwXwwXc
mode: puzzle
