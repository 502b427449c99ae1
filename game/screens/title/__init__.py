"""The title, and its list of battles."""
