"""How stealth scenes are told and shown."""
