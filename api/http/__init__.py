"""What all routes share: bodies, problems, API keys and rate limits."""
