"""What the benchmarks share: prepared games, servers on loopback, and a light client."""
