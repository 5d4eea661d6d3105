[M2] (life)
#R B36/S23:T9,7
#G 5
#N glider
#C Spaceship, c/4 diagonal (Richard Guy, 1970)
*.*$.**$.*$
4 1 0 0 0
5 0 0 0 2
