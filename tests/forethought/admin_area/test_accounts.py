import pytest
from click.testing import CliRunner
from django.contrib.auth.models import User
from django.test import Client

from forethought.admin_area.urls import PAGES
from forethought.cli import main
from lti.models import Role
from tests.feedback.factories import client_for, make_activity
from tests.forethought.admin_area.conftest import PASSWORD


def sign_in(name="kim", password=PASSWORD, forwarded=""):
    form = {"username": name, "password": password}
    return Client().post("/admin/sign-in", form, headers={"X-Forwarded-For": forwarded}).status_code


def test_no_page_opens_without_an_account_not_even_for_an_instructor(db):
    instructor = client_for(make_activity(), Role.INSTRUCTOR)
    for route, _, _ in PAGES:
        for send in (instructor.get, instructor.post):
            assert send(f"/admin/{route.replace('<int:pk>', '1')}").url.startswith("/admin/sign-in"), route


@pytest.mark.parametrize("address", ["/admin/sign-in", "/admin/platforms"])
def test_it_cannot_be_framed_or_cached(admin, address):
    response = admin.get(address)
    assert response["X-Frame-Options"] == "DENY"
    assert "frame-ancestors 'none'" in response["Content-Security-Policy"]
    assert "no-store" in response["Cache-Control"]


def test_a_form_from_another_site_is_refused(admin):
    admin.handler.enforce_csrf_checks = True
    assert admin.post("/admin/keys").status_code == 403


def test_guesses_at_one_account_are_stopped_whatever_their_address(account, settings):
    settings.PROXIES = 1
    assert sign_in() == 302
    assert [sign_in(password="guess", forwarded=f"192.0.2.{n}") for n in range(5)] == [200] * 4 + [429]
    assert sign_in(forwarded="192.0.2.99") == 429


def test_guesses_from_one_address_lock_only_that_address_behind_the_proxy(account, settings):
    settings.PROXIES = 1
    for n in range(5):
        sign_in(f"name{n}", "guess", forwarded=f"198.51.100.{n}, 192.0.2.1")
    assert sign_in(forwarded="192.0.2.1") == 429
    assert sign_in(forwarded="192.0.2.2") == 302


@pytest.mark.parametrize("name", ["a\0b", "x" * 1000, ""])
def test_an_odd_name_is_only_a_failed_attempt(db, settings, name):
    settings.PROXIES = 1
    assert sign_in(name, forwarded="not an address") == 200


def test_the_command_line_makes_an_account_and_lifts_a_lock(db):
    def run(password):
        return CliRunner().invoke(main, ["admin", "kim", "--password-stdin"], input=f"{password}\n")

    assert "too short" in run("short").output
    for _ in range(5):
        sign_in()
    assert run(PASSWORD).exit_code == 0
    assert sign_in() == 302


def test_an_admin_adds_and_removes_others_but_not_themselves(admin, account):
    admin.post("/admin/accounts", {"username": "lee", "password1": PASSWORD, "password2": PASSWORD})
    assert sign_in("lee") == 302
    assert admin.post(f"/admin/accounts/{account.pk}/remove").status_code == 404
    admin.post(f"/admin/accounts/{User.objects.get(username='lee').pk}/remove")
    assert list(User.objects.all()) == [account]


def test_changing_a_password_keeps_the_admin_signed_in(admin):
    new = "another rare phrase"
    admin.post("/admin/accounts/password", {"old_password": PASSWORD, "new_password1": new, "new_password2": new})
    assert admin.get("/admin/accounts").status_code == 200
    assert sign_in(password=new) == 302
