"""Rooms, the live table, and the record of what was played."""
