"""The master of each floor."""
