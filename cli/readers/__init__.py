"""Readers of what users type and of the files that they bring."""
