"""The default method: the rubric is a prior, and labels move it."""
