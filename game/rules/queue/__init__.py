"""Playing what has been decided: actions, their timed steps and the ledger. None of it can see the state."""
