"""Real servers and a real browser for the tests and benchmarks. Everything listens on the loopback address."""
