"""The wire format: JSON to rules objects and back, and the source of the OpenAPI schemas."""
