"""Checks the LMS's signed message, mending what PyLTI1p3 lets through and what it wrongly refuses."""

from contextlib import suppress
from typing import Self

import jwt
from django.http import HttpRequest
from pylti1p3.contrib.django.message_launch import DjangoMessageLaunch
from pylti1p3.exception import LtiException

from lti.causes import Refused
from lti.claims import Claims, identifier, text
from lti.launching import lms_keys
from lti.models import Login
from lti.vocabulary import DEEP_LINKING_REQUEST, DEPLOYMENT, MESSAGE_TYPE, RESOURCE_LINK_REQUEST

# A clock that is a minute out must pass, with time to spare for the trip.
LEEWAY_SECONDS = 90


class Message(DjangoMessageLaunch):
    """The registration and the nonce come from the login that this browser began, never from the message."""

    def __init__(self, request: HttpRequest, login: Login) -> None:
        super().__init__(request, None)
        self.set_auto_validation(enable=False)
        self.login = login
        self.registration = login.registration

    def claims(self) -> Claims:
        return dict(self.validate().get_launch_data())

    def validate(self) -> Self:
        return self.validate_jwt_signature().validate_nonce().validate_deployment().validate_message()

    def validate_jwt_signature(self) -> Self:
        try:
            self.set_jwt({"body": self._decode(self._get_id_token())})  # type: ignore[typeddict-item]
        except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError) as error:
            raise Refused("clock", str(error)) from error
        except (jwt.InvalidAudienceError, jwt.InvalidIssuerError) as error:
            raise Refused("misaddressed", str(error)) from error
        except jwt.MissingRequiredClaimError as error:
            raise Refused("claim", str(error)) from error
        except (jwt.PyJWTError, TypeError, ValueError, OverflowError) as error:
            raise Refused("malformed", type(error).__name__) from error
        return self

    def _decode(self, token: str) -> Claims:
        header = jwt.get_unverified_header(token)
        kid = identifier(header.get("kid"))
        if header.get("alg") != "RS256" or not kid:
            raise Refused("signature", "RS256 and a key id are required")
        with suppress(jwt.InvalidSignatureError):
            return self._decode_with(token, kid)
        # The LMS may have rotated its keys, perhaps keeping the id.
        lms_keys.refresh(self.registration)
        try:
            return self._decode_with(token, kid)
        except jwt.InvalidSignatureError as error:
            raise Refused("signature", str(error)) from error

    def _decode_with(self, token: str, kid: str) -> Claims:
        key = lms_keys.key_for(self.registration, kid)
        if key is None:
            raise jwt.InvalidSignatureError("The LMS publishes no key with this id")
        client_id = self.registration.client_id
        claims = jwt.decode(
            token,
            key,
            algorithms=["RS256"],
            audience=client_id,
            issuer=self.registration.issuer,
            leeway=LEEWAY_SECONDS,
            options={"require": ["exp", "iat", "nonce"], "verify_sub": False},
        )
        has_one_audience = claims["aud"] in (client_id, [client_id])
        if claims.get("azp", client_id if has_one_audience else None) != client_id:
            raise jwt.InvalidAudienceError("The authorized party (azp) is not this tool")
        return claims

    def validate_nonce(self) -> Self:
        if self.get_launch_data()["nonce"] != self.login.nonce:
            raise Refused("misaddressed", "The nonce is not this launch's")
        return self

    def validate_deployment(self) -> Self:
        """Any id will do: Canvas makes a new one for each course or sub-account that installs the tool."""
        if not identifier(self.get_launch_data().get(DEPLOYMENT)):
            raise Refused("claim", "No deployment id")
        return self

    def validate_message(self) -> Self:
        claims = self.get_launch_data()
        if not identifier(claims.get("sub")):
            raise Refused("no_user")
        if claims.get(MESSAGE_TYPE) not in (RESOURCE_LINK_REQUEST, DEEP_LINKING_REQUEST):
            raise Refused("claim", f"Unsupported message type {text(claims.get(MESSAGE_TYPE))}")
        try:
            super().validate_message()
        except LtiException as error:
            raise Refused("claim", str(error)) from error
        except AttributeError as error:
            raise Refused("malformed", "A claim that should be an object is not") from error
        return self
