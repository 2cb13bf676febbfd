"""What every rule system shares: agents, targets, factions, dice and consequences."""
