"""Marks, review and statistics, as plain data."""
