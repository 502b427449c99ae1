"""Whoever gives the orders: tactics, the simple bots, a player or a record. All go through `Battle.submit`."""
