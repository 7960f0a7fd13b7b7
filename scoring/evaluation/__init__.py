"""Comparing methods on labelled answers. The modules follow the data: study, runs, figures, then text or report."""
