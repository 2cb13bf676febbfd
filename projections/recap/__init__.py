"""The campaign as a story to read aloud. It states only what the records hold."""
