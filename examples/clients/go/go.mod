module play

go 1.23

require example.com/schiri/client v0.0.0

replace example.com/schiri/client => ./schiri-go
