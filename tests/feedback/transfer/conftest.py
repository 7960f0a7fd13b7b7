from tests.feedback.authoring.conftest import activity, instructor

__all__ = ["activity", "instructor"]
