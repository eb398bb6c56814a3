Pacmaze
Roundabout
9
10
qwwWwwwwwe
a  a    $a
a  >w   qD
a    m >aa
Aw p>a  aa
a    a  aa
AwWwhAwwca
awao*awwwa
zwXwwXwwwc
mode: puzzle
