"""Pages: home, joining, the first load of each screen, and the rules."""
