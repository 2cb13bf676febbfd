"""Weekly spying operations, for D&D 5e."""
