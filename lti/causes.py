"""Why a launch is refused, in words for the person at the screen and for the admin."""

from django.utils.translation import gettext_lazy as _

CAUSES = {
    "incomplete": _("The request did not come from an LMS, or part of it was missing."),
    "unregistered": _("This LMS is not registered with the tool. An admin needs to register it."),
    "lms_error": _("The LMS did not sign you in. You may have been signed out of it."),
    "stale": _("This launch was already used, or took too long."),
    "other_browser": _("The browser did not keep the cookie that protects a launch."),
    "malformed": _("The LMS's message could not be read."),
    "no_keys": _("The tool could not fetch the LMS's public keys. An admin should check the keyset URL."),
    "signature": _("The message was not signed with one of the LMS's keys."),
    "clock": _("The message has expired or is dated in the future. The LMS's clock or the tool's may be wrong."),
    "misaddressed": _("The message was meant for another tool or another launch."),
    "claim": _("The LMS's message lacks something that the tool needs."),
    "no_course": _("The tool works only from inside a course."),
    "no_user": _("The LMS did not say who you are. Sign in to it first."),
    "unknown_link": _(
        "The link was made on another site, or under another registration. "
        "After a reinstall, replace the old registration with the new one."
    ),
}


class Refused(Exception):
    """A launch that must not go on. The detail is stored for the admin, so it names no person and holds no token."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.detail = detail
