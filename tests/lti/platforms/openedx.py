"""Open edX's own platform code, which makes the launches, checks the tool's tokens and issues access tokens."""

from urllib.parse import urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from lti_consumer.data import Lti1p3LaunchData
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer

from tests.lti.launching import query_of
from tests.lti.platforms.canvas import Canvas, private_key
from tests.lti.platforms.server import Reply, require

LAUNCH_URL = "https://testserver/lti/launch"


class OpenEdx(Canvas):
    """Open edX's gradebook needs its whole LMS, so the double's stands in for it, behind Open edX's token check."""

    ROUTES = Canvas.ROUTES | {"GET /tool-keys": "keys_of_tool"}
    product = ""

    def __init__(self, tool_keys):
        super().__init__(tool_keys, issuer="https://openedx.test", client_id="edx-client")

    def consumer(self):
        pem = private_key("present").key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()
        consumer = LtiAdvantageConsumer(
            iss=self.issuer,
            lti_oidc_url="https://testserver/lti/login",
            lti_launch_url=LAUNCH_URL,
            client_id=self.client_id,
            deployment_id="1",
            rsa_key=pem,
            rsa_key_id="edx-key",
            redirect_uris=[LAUNCH_URL],
            tool_keyset_url=f"{self.url}/tool-keys",
        )
        consumer.enable_ags(f"{self.url}/line_items", self.lineitem())
        consumer.enable_deep_linking(LAUNCH_URL, f"{self.url}/deep_linking_response")
        return consumer

    def launch(self, client, user, item=None):
        consumer, role = self.consumer(), {"teacher": "staff", "student": "student"}[user]
        kind = "LtiResourceLinkRequest" if item else "LtiDeepLinkingRequest"
        login = urlsplit(consumer.prepare_preflight_url(Lti1p3LaunchData(user, role, "1", "block", message_type=kind)))
        asked = query_of(client.get(f"{login.path}?{login.query}")["Location"])
        consumer.set_user_data(user, role)
        consumer.set_context_claim("course-v1:X+PHY+1", context_title="Physics")
        consumer.set_resource_link_claim("block")
        if item:
            consumer.set_dl_content_launch_parameters(item["url"], item["custom"])
        return client.post("/lti/launch", consumer.generate_launch_request(asked))

    def content_items(self, token):
        return self.consumer().check_and_decode_deep_linking_token(token)

    def keys_of_tool(self, call):
        return Reply(self.tool_keys)

    def jwks(self, call):
        return Reply(self.consumer().get_public_keyset())

    def token(self, call):
        return Reply(self.consumer().access_token(call.form))

    def authorise(self, call, scope):
        require(self.consumer().check_token(call.bearer, [scope]), 403, "forbidden")
