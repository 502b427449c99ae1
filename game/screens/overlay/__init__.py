"""The overlay: the queue, the ledger, the dice and the gauges of a battle, drawn from its events alone."""
