"""Each game's states, options, moves, events and tallies as JSON."""
