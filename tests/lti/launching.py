"""A launch's two requests, made by Django's test client."""

from urllib.parse import parse_qsl, urlsplit


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def log_in(client, lms):
    """The parameters of the authentication request."""
    return query_of(client.post("/lti/login", lms.login_parameters())["Location"])


def signed_form(client, lms, claims=None, sign=None):
    asked = log_in(client, lms)
    id_token = (sign or lms.sign)({"nonce": asked["nonce"]} | (claims or lms.claims()))
    return {"state": asked["state"], "id_token": id_token}


def launch(client, lms, claims=None, sign=None):
    return client.post("/lti/launch", signed_form(client, lms, claims, sign))
