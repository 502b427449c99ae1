"""Turning back the clock after a defeat: step through the fight's decisions, and fight on from one."""
