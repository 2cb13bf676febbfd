"""Missions, in words."""
