"""What every route needs from HTTP: bodies, problems, language and rate limits."""
