"""The Canvas double's pages. As in Canvas, the course is on a school's host and signing in is on another."""

import json

from django.utils.html import format_html

from tests.lti.platforms.canvas import Canvas
from tests.lti.platforms.server import Reply, require

COURSE = """<!doctype html>
<iframe name="post_message_forwarding" src="{}" hidden></iframe>
<iframe name="tool" width="800" height="500"></iframe>
<script>addEventListener("message", ({{ data }}) => (window.lastSubject = data.subject))</script>
{}"""
STORAGE = """<!doctype html><script>
const kept = {};
addEventListener("message", ({ data, origin, source }) => {
  const key = `${origin}|${data.key}`;
  if (data.subject === "lti.put_data") kept[key] = data.value;
  const reply = { ...data, subject: `${data.subject}.response`, value: kept[key] ?? null };
  source.postMessage({ ...reply, ...CHANGES }, origin);
});
</script>"""


def posting(action, fields, target="_self"):
    inputs = "".join(format_html('<input type="hidden" name="{}" value="{}">', *field) for field in fields.items())
    form = f'<form method="post" action="{action}" target="{target}">{inputs}</form>'
    # The tool waits only briefly for storage, whose frame may be slow to load on a busy machine.
    return f"{form}<script>onload = () => document.forms[0].submit()</script>"


class CanvasPages(Canvas):
    ROUTES = Canvas.ROUTES | {
        "GET /course": "course",
        "GET /storage": "storage",
        "GET /api/lti/authorize_redirect": "authorize",
        "POST /deep_linking_response": "deep_linking_response",
    }

    def serve_at(self, port, tool_url):
        self.tool_url, self.course_url = tool_url, f"https://school.test:{port}/course"
        self.auth_url = f"https://sso.test:{port}/api/lti/authorize_redirect"
        self.return_url = f"https://school.test:{port}/deep_linking_response"
        self.storage_url = f"https://sso.test:{port}/storage"
        self.offers_storage, self.storage_changes = True, {}
        self.user, self.link = "student", "1"

    def course(self, call):
        sent = self.login_parameters(self.user)
        if not self.offers_storage:
            del sent["lti_storage_target"]
        return Reply(COURSE.format(self.storage_url, posting(f"{self.tool_url}/lti/login", sent, "tool")))

    def storage(self, call):
        return Reply(STORAGE.replace("CHANGES", json.dumps(self.storage_changes)))

    def authorize(self, call):
        asked = call.query
        require(asked["redirect_uri"] == f"{self.tool_url}/lti/launch", 400, "Invalid redirect_uri")
        require(asked["lti_message_hint"] == self.login_parameters()["lti_message_hint"], 400, "Invalid hint")
        id_token = self.sign(self.claims(asked["login_hint"], self.link) | {"nonce": asked["nonce"]})
        return Reply(posting(asked["redirect_uri"], {"id_token": id_token, "state": asked["state"]}))

    def deep_linking_response(self, call):
        """As in Moodle, the reply counts only if it arrives in a frame of the course's page."""
        [item] = self.content_items(call.form["JWT"])
        return Reply(f"<script>parent.document.title = {json.dumps(item['title'])}</script>")
