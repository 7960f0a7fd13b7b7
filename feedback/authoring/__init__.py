"""What an instructor does to set an activity up: choose or write its problem, and decide how it runs."""
