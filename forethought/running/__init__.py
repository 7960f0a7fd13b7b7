"""Running a site: starting its web server and workers, watching their health, and keeping its logs clean."""
