"""What the load and fault benchmarks share: a site, an LMS, and the people who use them."""
