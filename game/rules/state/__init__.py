"""All that changes in a battle, as it will stand once everything committed has played. It is cheap to copy."""
