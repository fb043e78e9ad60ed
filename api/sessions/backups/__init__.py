"""The commands `schiri backup` and `schiri restore`."""
