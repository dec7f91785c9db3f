"""Trials of a problem over many draws."""
