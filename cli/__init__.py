"""Commands, rendering, and the readers of users' files."""
