Pacmaze
Butterfly
20
23
qwwwwwWWwwwwwwwWWwwwwwe
aSssssaasssssssaassssSa
asqweszcswwwwwszcsqwesa
aszwDssssssfssssssAwcsa
asssasqwwesasqwwesasssa
zwwsasAwwcsaszwwDsaswwc
   sssassssassssasss   
qwwswwDswwwXwwwsAwwswwe
asssssag        asssssa
asqwesa qww wwe asqwesa
asawass a  g  a ssawasa
aszwcsa ag   ga aszwcsa
asssssa zwwwwwc asssssa
zwwswwD    f    Awwswwc
   sssaswwwwwwwsasss   
qwwsasssssspssssssaswwe
asssasqesqwwwesqesasssa
aswwcszcszwwwcszcszwwsa
aSsssssssssssssssssssSa
zwwwwwwwwwwwwwwwwwwwwwc
wall_color: pink
tick_ms: 230
power_ticks: 28
release_ticks: 8
scatter_ticks: 22
ghost: chaser 11,10
ghost: patrol 7,8 7,15 15,15 15,6 12,6 12,3 10,3 10,6 7,6
ghost: ambusher 9,11
ghost: drifter 13,11
