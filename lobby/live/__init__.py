"""The running table: moves in, committed, and out to every screen."""
