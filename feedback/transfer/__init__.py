"""Answers and labels in and out, as CSV or XLSX."""
