"""All that players are told, in their language and with their names."""
