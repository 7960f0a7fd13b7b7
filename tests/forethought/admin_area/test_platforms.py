from feedback.models import AuditEntry
from lti import invitations, keys
from lti.models import Invitation, Registration
from lti.registering import registered
from tests.feedback.factories import make_activity
from tests.lti.factories import make_registration

CANVAS = {"name": "Canvas", "issuer": "https://canvas.instructure.com", "client_id": "17"}


def audited():
    return list(AuditEntry.objects.order_by("pk").values_list("actor", "action"))


def test_an_invitation_is_shown_once_and_can_be_withdrawn(admin):
    token = admin.post("/admin/platforms", {"name": "Moodle"}).context["url"].partition("invitation=")[2]
    assert invitations.open_with(token)
    assert token not in admin.get("/admin/platforms").text + admin.get("/admin/audit").text
    admin.post(f"/admin/invitations/{Invitation.objects.get().pk}/withdraw")
    assert not invitations.open_with(token)
    assert audited() == [("kim", "invited"), ("kim", "invitation_withdrawn")]


def test_a_platform_is_registered_by_hand_once_and_can_be_changed(admin):
    assert "https://testserver/lti/jwks" in admin.get("/admin/platforms/add").text
    assert admin.post("/admin/platforms/add", CANVAS).status_code == 302
    assert admin.post("/admin/platforms/add", CANVAS).context["form"].errors
    admin.post(f"/admin/platforms/{Registration.objects.get().pk}/change", CANVAS | {"client_id": "18"})
    assert Registration.objects.get().client_id == "18"
    assert audited() == [("kim", "platform_added"), ("kim", "platform_changed")]


def test_an_issuer_that_no_launch_could_match_is_refused(admin):
    form = admin.post("/admin/platforms/add", CANVAS | {"issuer": "canvas.instructure.com"}).context["form"]
    assert "beginning with https://" in form.errors["issuer"][0]


def test_a_registration_is_replaced_only_by_one_of_the_same_lms(admin):
    activity = make_activity()
    old, stranger = activity.registration, make_registration()
    new = make_registration(issuer=old.issuer)
    address = f"/admin/platforms/{old.pk}/replace"
    assert list(admin.get(address).context["form"].fields["new"].queryset) == [new]
    assert admin.post(address, {"new": stranger.pk, "confirmation": old.name}).context["form"].errors
    assert admin.post(address, {"new": new.pk, "confirmation": old.name}).status_code == 302
    activity.refresh_from_db()
    assert activity.registration == new
    assert audited() == [("kim", "platform_replaced")]


def test_a_new_key_overlaps_the_old_unless_one_has_leaked(admin):
    first = keys.signing_key()
    admin.post("/admin/keys", {"csrfmiddlewaretoken": "x"})
    assert [entry.state for entry in admin.get("/admin/keys").context["keys"]] == ["next", "current"]
    assert "already waiting" in admin.post("/admin/keys", {"csrfmiddlewaretoken": "x"}, follow=True).text
    assert audited() == [("kim", "key_rotated")]
    admin.post("/admin/keys", {"at_once": "on"})
    assert first not in [entry.key for entry in keys.overview()]


def test_an_lms_that_registers_itself_is_in_the_audit_log(admin):
    admin.get("/admin/audit")
    registered.send(None, registration=make_registration(name="Moodle"))
    assert "Moodle (https://" in admin.get("/admin/audit").text
