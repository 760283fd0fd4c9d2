"""Malilla's screens."""
