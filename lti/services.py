"""Calls to an LMS's grade and roster services, with every failure sorted by whether trying again can help."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

import requests
from django.core.cache import cache
from pylti1p3.exception import LtiServiceException
from pylti1p3.service_connector import ServiceConnector, TServiceConnectorResponse

from lti.dialects import dialect_of
from lti.keys import Signer
from lti.models import GradeDelivery, Registration
from lti.outbound import AddressRefused, GuardedSession, origin_of

Reason = GradeDelivery.Reason

PASSING = {Reason.UNREACHABLE, Reason.BUSY, Reason.LMS_ERROR, Reason.NO_TOKEN}
REFUSALS = {401: Reason.NOT_ALLOWED, 403: Reason.NOT_ALLOWED, 404: Reason.NO_COLUMN, 410: Reason.NO_COLUMN}
MOST_PAGES = 5000


class ServiceError(Exception):
    def __init__(self, reason: Reason, retry_after: int = 0) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.retry_after = retry_after

    @property
    def may_pass(self) -> bool:
        return self.reason in PASSING


class Connector(ServiceConnector):
    """One registration's services over one connection. Use it in a `with` block."""

    def __init__(self, registration: Registration) -> None:
        super().__init__(Signer(registration), GuardedSession())
        self.registration = registration
        self.dialect = dialect_of(registration)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._requests_session.close()

    def _scope_key(self, scopes: Any) -> str:
        # The library's key has only the issuer, which would give one Canvas school another's token.
        return f"lti-token-{super()._scope_key([*scopes, self.registration.client_id, self.registration.token_url])}"

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return cache.get(scope_key)

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        cache.set(scope_key, access_token, float(expires_in or 3600) - 60)

    def get_access_token(self, scopes: Sequence[str]) -> str:
        try:
            return super().get_access_token(scopes)
        except LtiServiceException as error:
            refusal = self._sorted(error.response)
            if refusal.may_pass:
                raise refusal from error
            withheld = "invalid_scope" in error.response.text
            raise ServiceError(Reason.NOT_ALLOWED if withheld else Reason.NO_TOKEN) from error

    def make_service_request(self, scopes: Sequence[str], url: str, **options: Any) -> TServiceConnectorResponse:
        try:
            try:
                return super().make_service_request(scopes, url, **options)
            except LtiServiceException as error:
                if error.response.status_code != 401:
                    raise
            # The LMS may have revoked the token before its time.
            cache.delete(self._scope_key(scopes))
            return super().make_service_request(scopes, url, **options)
        except LtiServiceException as error:
            raise self._sorted(error.response) from error
        except AddressRefused as error:
            raise ServiceError(Reason.BAD_ADDRESS) from error
        except (requests.ConnectionError, requests.Timeout) as error:
            raise ServiceError(Reason.UNREACHABLE) from error
        except (requests.RequestException, ArithmeticError, KeyError, TypeError, ValueError) as error:
            # Such as a maintenance page, or a redirect to one.
            raise ServiceError(Reason.LMS_ERROR) from error

    def pages(self, scope: str, url: str, accept: str) -> Iterator[Any]:
        """The body of each page. A next page on another host would be handed our token, so it is refused."""
        for number, page in enumerate(self.get_paginated_data([scope], url, accept=accept)):
            following = page["next_page_url"]
            if following and (origin_of(following) != origin_of(url) or number > MOST_PAGES):
                raise ServiceError(Reason.BAD_ADDRESS)
            yield page["body"]

    def _sorted(self, response: requests.Response) -> ServiceError:
        wait = response.headers.get("Retry-After", "")
        retry_after = int(wait) if wait.isdecimal() else 0
        if self.dialect.is_throttled(response):
            return ServiceError(Reason.BUSY, retry_after)
        if response.ok or response.status_code >= 500 or response.status_code == 408:
            return ServiceError(Reason.LMS_ERROR, retry_after)
        if self.dialect.is_stale_score(response):
            return ServiceError(Reason.NEWER_IN_LMS)
        return ServiceError(REFUSALS.get(response.status_code, Reason.NOT_GRADABLE))
