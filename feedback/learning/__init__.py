"""From labels to the scorer in use, and how far that scorer can be trusted."""
