"""The stateless routes, one blueprint per resource."""
