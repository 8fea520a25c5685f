"""The camera-trap tables of the survey database. Writes require `open_trap_transaction`."""
