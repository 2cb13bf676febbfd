"""The eventsourcing application: storage, hash chains, dice keys and exports."""
