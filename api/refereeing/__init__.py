"""What several stateless routes share: the turns of bots, and what each seat is told."""
