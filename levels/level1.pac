Pacmaze
Courtyard
19
21
qwwwwWwwwwwwwwwWwwwwe
assssasssssssssassssa
asqesasqwwwwwesasqesa
aSaasaszwwwwwcsasaaSa
aszcssssssssssssszcsa
assssqesqwwwesqessssa
AwweszcszwwwcszcsqwwD
awwas     g     sawwa
zwwcsa qww wwe aszwwc
    sa a  g  a as    
qwwesa a     a asqwwe
Awwcsa zwwwwwc aszwwD
assss     f     ssssa
asqesqesqwwwesqesqesa
aszDszcszwwwcszcsAcsa
aSsasssssspssssssasSa
AesaswswwwwwwwswsasqD
aasssssssssssssssssaa
zXwwwwwwwwwwwwwwwwwXc
wall_color: blue
tick_ms: 300
power_ticks: 27
release_ticks: 8
ghost: chaser 10,9
ghost: patrol 10,7 16,7 16,12 4,12 4,7
