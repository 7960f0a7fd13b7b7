import pytest
from django.contrib.auth.models import User
from django.test import Client

PASSWORD = "a long and rare phrase"


@pytest.fixture
def account(db):
    return User.objects.create_user("kim", password=PASSWORD)


@pytest.fixture
def admin(account):
    client = Client()
    client.force_login(account, "django.contrib.auth.backends.ModelBackend")
    return client
