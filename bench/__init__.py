"""The benchmark: `make bench`. Its method and its figures are in docs/speed.md."""
