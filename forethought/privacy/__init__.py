"""Students' data: handing it out, deleting it, and not keeping it for too long."""
