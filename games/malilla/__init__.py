"""Malilla: point tricks for two partnerships."""
