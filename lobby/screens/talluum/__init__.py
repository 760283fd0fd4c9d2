"""Talluum's screens."""
