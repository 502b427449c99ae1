"""The party, and the tinker who sells to it."""
