"""The pages for whoever runs the site. They have accounts and cookies of their own, and cannot be framed."""
