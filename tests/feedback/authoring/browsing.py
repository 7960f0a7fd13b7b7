"""Using the authoring pages as a browser would."""

import json

import jwt
from django.test import Client
from lxml import html

from lti.models import Role
from lti.vocabulary import CONTENT_ITEMS
from tests.lti.factories import make_launch, make_member


def choosing(course, role=Role.INSTRUCTOR, link=None, member=None, **fields):
    """A client in a deep-linking launch, or in a launch of a `link` that was made by hand."""
    member = member or make_member(course, role)
    _, token = make_launch(member, link, deep_link=link is None, **fields)
    client = Client(headers={"Authorization": f"Bearer {token}"})
    client.member = member
    return client


def page_of(response):
    return html.fromstring(response.text)


def text_of(response):
    return " ".join(page_of(response).text_content().split())


def form_of(response):
    """The address of the page's main form, and what the form would send there: a list of values for each name."""
    form = page_of(response).xpath("//form[@hx-post][not(@hx-encoding)]")[0]
    for template in form.xpath(".//template"):
        template.drop_tree()
    fields = {}
    for name, value in form.form_values():
        fields.setdefault(name, []).append(value.removeprefix("\n"))
    return form.get("hx-post"), fields


def submit(client, response, **changes):
    address, fields = form_of(response)
    return client.post(address, fields | changes)


def destination(response):
    return json.loads(response["HX-Trigger"])["go"]


def linked_item(response):
    """What the deep-link response offers to the LMS."""
    token = page_of(response).xpath("//input[@name='JWT']/@value")[0]
    (item,) = jwt.decode(token, options={"verify_signature": False})[CONTENT_ITEMS]
    return item


def edit(client, **changes):
    """Open the editor, change fields and press Save."""
    return submit(client, client.get("/app/problem/", follow=True), **changes)


def decide(client, review, *decisions, **changes):
    """Answer the questions that a save raised, in order, and save again."""
    names = dict.fromkeys(page_of(review).xpath("//section[contains(@class, 'review')]//input[@type='radio']/@name"))
    return submit(client, review, **dict(zip(names, decisions, strict=True)), **changes)


def saved(activity):
    activity.refresh_from_db()
    return activity.version.with_figure()
