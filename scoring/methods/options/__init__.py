"""Options of the published methods. Each acts inside `fit`, so it sees only the training fold."""
