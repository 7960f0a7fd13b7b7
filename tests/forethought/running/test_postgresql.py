from tests.support.site import Site

LOSE_THE_CONNECTION = """
import os, psycopg
from django.db import close_old_connections, connection

def backend():
    close_old_connections()
    return connection.cursor().execute("SELECT pg_backend_pid()").fetchone()[0]

first = backend()
assert backend() == first
psycopg.connect(os.environ["DATABASE_URL"]).execute("SELECT pg_terminate_backend(%s, 60000)", [first])
print(backend() != first)
"""


def test_a_connection_is_kept_until_the_server_ends_it_and_then_replaced_unnoticed(tmp_path, postgres_url):
    assert Site(tmp_path, DATABASE_URL=postgres_url).python(LOSE_THE_CONNECTION) == "True"
