"""Holds nothing but `python -m dicewalk`."""
