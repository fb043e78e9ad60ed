"""The requests and answers of the session routes."""
