"""A database and a problem file from each release, which every later one must open."""
