Pacmaze
Carousel
20
25
  qwwwwwwwww wwwwwwwwwe  
  asssssssssssssssssssa  
qwcsqwwswwwwwwwwwswweszwe
asssasssssssssssssssasssa
asqwcsqwwwswwwswwweszwesa
asaSssasssssfsssssassSasa
asasqwcswwwwwwwwwszwesasa
asssasss    g    sssasssa
zwwsasqe qww wwe qesaswwc
   sssaa a  g  a aasss   
qwesasaa ag   ga aasasqwe
Awcsaszc zwwwwwc zcsaszwD
asssasss    f    sssasssa
asaszweswwwwwwwwwsqwcsasa
asaSssassssspsssssassSasa
aszwesaswwswwwswwsasqwcsa
asssasssssssssssssssasssa
zweszwwswwwwwwwwwswwcsqwc
  asssssssssssssssssssa  
  zwwwwwwwww wwwwwwwwwc  
wall_color: cyan
tick_ms: 160
power_ticks: 30
release_ticks: 8
scatter_ticks: 22
ghost: chaser 12,9
ghost: patrol 12,7 5,7 5,12 19,12 19,7
ghost: ambusher 10,10
ghost: drifter 14,10
