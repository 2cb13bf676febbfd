"""One module for each family of commands. A command parses, makes one call and reports."""
