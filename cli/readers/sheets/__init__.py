"""Readers of character sheets. They extract facts, and leave the arithmetic to the domain."""
