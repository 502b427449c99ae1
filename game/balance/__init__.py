"""The balance simulator: the real rules, with no window, on all cores."""
