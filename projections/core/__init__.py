"""The wording of the events that every rule system shares."""
