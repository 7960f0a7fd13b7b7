"""What an LMS and this tool know of each other."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

URL_LENGTH = 2000


class Registration(models.Model):
    """One LMS's agreement with this tool. All schools on Canvas share an issuer, so the client id is in the key."""

    name = models.CharField(_("name"), max_length=255)
    issuer = models.CharField(_("issuer (platform ID)"), max_length=255)
    client_id = models.CharField(_("client ID"), max_length=255)
    auth_url = models.CharField(_("authentication request URL"), max_length=URL_LENGTH)
    token_url = models.CharField(_("access token URL"), max_length=URL_LENGTH)
    jwks_url = models.CharField(_("public keyset URL"), max_length=URL_LENGTH)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    last_launch_at = models.DateTimeField(null=True, editable=False)
    # What the LMS calls itself in its launches, such as "canvas" or "moodle".
    product = models.CharField(max_length=255, blank=True, editable=False)
    deployment_ids = models.JSONField(default=list, editable=False)
    # The LMS's public keys by key id, as last fetched.
    public_keys = models.JSONField(default=dict, editable=False)
    keys_fetched_at = models.DateTimeField(null=True, editable=False)
    # No grade is sent before this time: another process is sending, or the LMS is being given a rest.
    grades_held_until = models.DateTimeField(default=timezone.now, editable=False)
    outages_in_a_row = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "client_id"], name="one_registration_per_client")]

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """Lets one LMS register itself. Only the hash of the link's secret is kept."""

    name = models.CharField(max_length=255)
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)
    registration = models.ForeignKey(Registration, models.SET_NULL, null=True, related_name="invitations")


class ToolKey(models.Model):
    """One of this tool's signing keys. It is published from its creation, and signs from `signs_from`."""

    kid = models.CharField(max_length=64, unique=True)
    private_pem = models.TextField()
    public_jwk = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    signs_from = models.DateTimeField()
