"""The requests and answers of the stateless routes."""
