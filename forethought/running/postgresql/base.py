import select

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def is_usable(self) -> bool:
        """Django would spend a query on this in every request and task.

        A server that ends a connection says so, and keepalives notice one that has vanished. Either makes the socket
        readable, so an idle connection with nothing to read is a live one.
        """
        if self.connection is None or self.connection.closed or self.errors_occurred:
            return super().is_usable()
        watcher = select.poll()
        watcher.register(self.connection.fileno(), select.POLLIN)
        return not watcher.poll(0) or super().is_usable()
