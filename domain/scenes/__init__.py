"""Stealth scenes: a party crosses zones, past watchers, with three failsafes."""
