"""Teaching the detector: the queue of strategies to label, and the cards that say how well it does."""
