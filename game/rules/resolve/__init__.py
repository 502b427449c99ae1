"""Deciding what happens: orders, intents, targets, hits, operations and triggers. Only a transaction writes."""
