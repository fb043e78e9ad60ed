"""Online matches: a pure state machine, one runner that stores it, and HTTP around them."""
