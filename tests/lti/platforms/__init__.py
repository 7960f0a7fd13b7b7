"""Stand-ins for an LMS, each a real server on the loopback address."""
