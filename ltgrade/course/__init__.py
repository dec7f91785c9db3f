"""Assignments, rosters and releases: what is on disk."""
