"""Online matches: the server keeps the complete state, and a player holds only a token."""
