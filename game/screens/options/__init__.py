"""The options screen, and the screens for rebinding that it leads to."""
