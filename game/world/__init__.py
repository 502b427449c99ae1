"""A run of the campaign: the party, the floors that it walks, and its saves. No pygame, and no clock."""
