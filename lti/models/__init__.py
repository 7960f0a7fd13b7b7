from lti.models.courses import Course, Link, Member, Role
from lti.models.grades import GradeDelivery
from lti.models.launches import Launch, LaunchFailure, Login
from lti.models.registrations import Invitation, Registration, ToolKey

__all__ = [
    "Course",
    "GradeDelivery",
    "Invitation",
    "Launch",
    "LaunchFailure",
    "Link",
    "Login",
    "Member",
    "Registration",
    "Role",
    "ToolKey",
]
