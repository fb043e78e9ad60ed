"""What a worker shares among its requests: its time, its queues and its Redis clients."""
