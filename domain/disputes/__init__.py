"""Disputes, rulings, undo and reveal: the decisions that look back over the records."""
