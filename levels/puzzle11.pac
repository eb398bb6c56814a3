Pacmaze
Take Your Pick
7
11
qwwWwwwwwwe
awqc    h*a
Awc  pwwwWD
a*h  m  $aa
Awe m wowXD
awze    h*a
zwwXwwwwwwc
mode: puzzle
required_crystals: 2
