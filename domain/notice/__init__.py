"""Perception by activity: who notices what, while doing what."""
