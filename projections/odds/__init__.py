"""Exact chances: of one action, of its approaches, of a cover, and of the open week."""
