"""What a worker shares among its requests: its time, its bots' queue and its Redis clients."""
