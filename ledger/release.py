"""The release number. Raise it with every release: it also retires older snapshots."""

VERSION = "0.1.0"
