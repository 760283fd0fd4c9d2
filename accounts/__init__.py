"""People: users, their families and the players on each roster."""
