"""A small LMS for the demo. It lets anyone be anyone, so only the demo's settings install it."""
