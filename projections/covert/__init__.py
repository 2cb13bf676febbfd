"""How covert checks are told."""
