"""The parts that all schemas are built from. They know no game."""
