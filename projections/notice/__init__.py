"""How perception is told."""
