"""Hired spies on missions that run across the weeks, for AD&D 1e."""
