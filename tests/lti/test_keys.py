from datetime import timedelta

from django.db.models import F

from lti import keys
from lti.models import ToolKey


def days_pass(days):
    ToolKey.objects.update(signs_from=F("signs_from") - timedelta(days=days))


def published(client):
    return [key["kid"] for key in client.get("/lti/jwks").json()["keys"]]


def test_the_keyset_has_what_an_lms_needs_and_nothing_private(client, tool_keys):
    [key] = client.get("/lti/jwks").json()["keys"]
    assert key.keys() == {"kty", "kid", "alg", "use", "n", "e"}


def test_a_key_is_published_before_it_signs_and_after(client, tool_keys):
    days_pass(100)
    old, new = keys.signing_key(), keys.rotate()
    assert keys.rotate() == new
    assert (keys.signing_key(), published(client)) == (old, [new.kid, old.kid])
    days_pass(2)
    assert (keys.signing_key(), published(client)) == (new, [new.kid, old.kid])
    assert [entry.state for entry in keys.overview()] == ["current", "old"]
    days_pass(7)
    assert published(client) == [new.kid]


def test_a_leaked_key_can_be_withdrawn_at_once(client, tool_keys):
    new = keys.rotate(at_once=True)
    assert (keys.signing_key(), published(client)) == (new, [new.kid])
