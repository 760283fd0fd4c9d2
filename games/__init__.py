"""The rules of every game: plain Python, with no database, clock or network."""
