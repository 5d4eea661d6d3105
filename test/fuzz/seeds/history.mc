[M2]
#R LifeHistory:P9,9
1 1 2 3 4
2 1 0 0 1
