"""The wording of weekly spying operations."""
