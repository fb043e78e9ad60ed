"""Online matches: a pure state machine, a runner that stores its changes, and their routes."""
