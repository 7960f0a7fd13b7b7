"""How the tool describes itself to an LMS."""

from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from lti.claims import Claims
from lti.dialects import Canvas, Dialect, Moodle
from lti.vocabulary import DEEP_LINKING_REQUEST, TOOL_CONFIGURATION

NAME = "Forethought"
DESCRIPTION = "Students write how they plan to solve a problem, and get a hint at once."


def tool_url(name: str) -> str:
    """From the settings and never from the request, because an LMS compares addresses exactly."""
    return f"{settings.PUBLIC_URL}/lti/{name}"


def registration_request(dialect: Dialect) -> Claims:
    return {
        "application_type": "web",
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": NAME,
        "initiate_login_uri": tool_url("login"),
        "redirect_uris": [tool_url("launch")],
        "jwks_uri": tool_url("jwks"),
        "scope": " ".join(dialect.scopes),
        TOOL_CONFIGURATION: {
            "domain": urlsplit(settings.PUBLIC_URL).netloc,
            "description": DESCRIPTION,
            "target_link_uri": tool_url("launch"),
            "claims": ["iss", "sub", "name"],
            "custom_parameters": dialect.custom_parameters,
            **dialect.tool_configuration(tool_url("launch")),
        },
    }


def canvas_json() -> Claims:
    placement = {"message_type": DEEP_LINKING_REQUEST, "target_link_uri": tool_url("launch")}
    size = {"selection_width": 900, "selection_height": 700}
    return {
        "title": NAME,
        "description": DESCRIPTION,
        "oidc_initiation_url": tool_url("login"),
        "target_link_uri": tool_url("launch"),
        "public_jwk_url": tool_url("jwks"),
        "scopes": Canvas.scopes,
        "custom_fields": Canvas.custom_parameters,
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": urlsplit(settings.PUBLIC_URL).netloc,
                "privacy_level": Canvas.PRIVACY_LEVEL,
                "settings": {
                    "text": NAME,
                    "placements": [{"placement": name} | placement | size for name in Canvas.PLACEMENTS],
                },
            }
        ],
    }


def values_to_copy() -> list[tuple[str, str]]:
    """What an admin types into an LMS's own form. Custom parameters are several lines."""

    def lines(dialect: type[Dialect]) -> str:
        return "\n".join(f"{name}={value}" for name, value in dialect.custom_parameters.items())

    return [
        (_("Tool URL, redirection URI and content selection URL"), tool_url("launch")),
        (_("Initiate login URL"), tool_url("login")),
        (_("Public keyset URL"), tool_url("jwks")),
        (_("Custom parameters for Moodle"), lines(Moodle)),
        (_("Configuration URL for Canvas"), tool_url("canvas.json")),
        (_("Custom fields for Canvas"), lines(Canvas)),
    ]
