"""Headers for pages that are shown inside an LMS."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from csp.decorators import csp_replace
from django.http import HttpResponseBase
from django.views.decorators.clickjacking import xframe_options_exempt

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def frameable(view: View) -> View:
    """Any site may frame the view: Canvas frames from a host that its issuer does not reveal.

    Its forms may post to any site, because a launch and a deep link both end at the LMS. Such a view must never
    trust a cookie session.
    """

    @wraps(view)
    def framed(*args: Any, **kwargs: Any) -> HttpResponseBase:
        response = xframe_options_exempt(view)(*args, **kwargs)
        # An LMS that opened the tool in a new window listens to it through `window.opener`.
        response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    return cast(View, csp_replace({"frame-ancestors": ["*"], "form-action": ["*"]})(framed))
