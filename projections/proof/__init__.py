"""Audit and verify: what the record says, against what its keys, words and rules give."""
