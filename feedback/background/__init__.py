"""Work that happens off the request. The database is its record, so anything that is queued here may be lost."""
