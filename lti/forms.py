"""Registering an LMS by hand."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lti.claims import address
from lti.dialects import pinned_endpoints
from lti.models import Registration
from lti.outbound import is_allowed_private

ENDPOINTS = ["auth_url", "token_url", "jwks_url"]


class RegistrationForm(forms.ModelForm):
    class Meta:
        model = Registration
        fields = ["name", "issuer", "client_id", *ENDPOINTS]
        help_texts = {
            "issuer": _("For Canvas, https://canvas.instructure.com. For Moodle, the site's address."),
            "auth_url": _("Leave the three URLs empty for a Canvas that Instructure hosts."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ENDPOINTS:
            self.fields[name].required = False

    def clean_issuer(self) -> str:
        """Neither Canvas's nor Moodle's ends in a slash, but an address copied from a browser does."""
        if not (issuer := address(self.cleaned_data["issuer"])):
            raise forms.ValidationError(_("Enter the whole address, beginning with https://."))
        return issuer.rstrip("/")

    def clean(self) -> dict[str, Any]:
        super().clean()
        values = self.cleaned_data
        # A Canvas on the school's own servers has the cloud's issuer and its own endpoints, so what is typed wins.
        usual = pinned_endpoints(values.get("issuer", ""))
        for name in ENDPOINTS:
            if name in values:
                values[name] = values[name] or usual.get(name, "")
                if not _is_usable(values[name]):
                    self.add_error(name, _("Enter an HTTPS address, or allow its host in FORETHOUGHT_PRIVATE_HOSTS."))
        if "jwks_url" in self.changed_data:
            self.instance.public_keys, self.instance.keys_fetched_at = {}, None
        return values


def _is_usable(url: str) -> bool:
    return bool(address(url)) and (url.startswith("https://") or is_allowed_private(url))
