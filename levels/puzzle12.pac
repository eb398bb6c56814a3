Pacmaze
Return Ticket
8
10
qwwWwwWwwe
awqc  zewa
aqc  mpawa
Ac     zwD
ao m    $a
AehwwwvqwD
aah  * awa
zXwwwwwXwc
mode: puzzle
