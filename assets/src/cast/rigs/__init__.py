"""Skeletons, faces, trimmings and movements that several figures share."""
