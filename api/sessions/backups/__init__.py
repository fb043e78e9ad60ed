"""`schiri backup` and `schiri restore`."""
