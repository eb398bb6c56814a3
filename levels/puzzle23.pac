Pacmaze
Two-Way Traffic
8
13
qwWwwwWwwWwwe
awa$  a  awwa
AwXw  am AwwD
a    m   a  a
a  p  a     a
ahqwwwXwwweha
a*awwwwwwwaoa
zwXwwwwwwwXwc
mode: puzzle
