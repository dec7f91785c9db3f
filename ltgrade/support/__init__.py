"""Plumbing that every package may use: errors, files, tables."""
