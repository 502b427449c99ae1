"""Limbs and props that fight beside a boss, and never walk the map."""
