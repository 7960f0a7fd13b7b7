"""The long names that the LTI specifications give to claims and scopes."""

SPEC = "https://purl.imsglobal.org/spec/"

MESSAGE_TYPE = SPEC + "lti/claim/message_type"
VERSION = SPEC + "lti/claim/version"
DEPLOYMENT = SPEC + "lti/claim/deployment_id"
TARGET = SPEC + "lti/claim/target_link_uri"
ROLES = SPEC + "lti/claim/roles"
CONTEXT = SPEC + "lti/claim/context"
RESOURCE_LINK = SPEC + "lti/claim/resource_link"
CUSTOM = SPEC + "lti/claim/custom"
PRESENTATION = SPEC + "lti/claim/launch_presentation"
PLATFORM = SPEC + "lti/claim/tool_platform"
DEEP_LINKING = SPEC + "lti-dl/claim/deep_linking_settings"
DEEP_LINKING_DATA = SPEC + "lti-dl/claim/data"
CONTENT_ITEMS = SPEC + "lti-dl/claim/content_items"
GRADE_SERVICE = SPEC + "lti-ags/claim/endpoint"
ROSTER_SERVICE = SPEC + "lti-nrps/claim/namesroleservice"
TOOL_CONFIGURATION = SPEC + "lti-tool-configuration"
PLATFORM_CONFIGURATION = SPEC + "lti-platform-configuration"

SCORE_SCOPE = SPEC + "lti-ags/scope/score"
RESULT_SCOPE = SPEC + "lti-ags/scope/result.readonly"
ROSTER_SCOPE = SPEC + "lti-nrps/scope/contextmembership.readonly"

RESOURCE_LINK_REQUEST = "LtiResourceLinkRequest"
DEEP_LINKING_REQUEST = "LtiDeepLinkingRequest"

# Only roles with this prefix are about the course. Canvas also sends the roles that a person has elsewhere.
COURSE_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
