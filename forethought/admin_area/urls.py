from collections.abc import Callable

from django.contrib.auth.views import LoginView, LogoutView
from django.http import HttpResponse
from django.urls import path

from forethought.admin_area import accounts, platforms, status, students
from forethought.admin_area.pages import for_admins

PAGES: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("", status.overview, "overview"),
    ("launches", status.failed_launches, "launches"),
    ("grades", status.failed_grades, "grades"),
    ("grades/resend", status.resend_refused_grades, "resend_refused_grades"),
    ("grades/<int:pk>/resend", status.resend_grade, "resend_grade"),
    ("audit", status.audit_log, "audit"),
    ("platforms", platforms.platforms, "platforms"),
    ("platforms/add", platforms.add_platform, "add_platform"),
    ("platforms/<int:pk>", platforms.platform, "platform"),
    ("platforms/<int:pk>/change", platforms.change_platform, "change_platform"),
    ("platforms/<int:pk>/replace", platforms.replace_platform, "replace_platform"),
    ("platforms/<int:pk>/delete", students.delete_platform, "delete_platform"),
    ("invitations/<int:pk>/withdraw", platforms.withdraw_invitation, "withdraw_invitation"),
    ("keys", platforms.signing_keys, "keys"),
    ("courses/<int:pk>/delete", students.delete_course, "delete_course"),
    ("students", students.students, "students"),
    ("students/retention", students.set_retention, "retention"),
    ("students/<int:pk>/export", students.export_student, "export_student"),
    ("students/<int:pk>/delete", students.delete_student, "delete_student"),
    ("accounts", accounts.accounts, "accounts"),
    ("accounts/password", accounts.change_password, "password"),
    ("accounts/<int:pk>/remove", accounts.remove_account, "remove_account"),
]

app_name = "admin_area"
urlpatterns = [
    path("sign-in", LoginView.as_view(template_name="admin_area/sign_in.html"), name="sign_in"),
    path("sign-out", LogoutView.as_view(next_page="admin_area:sign_in"), name="sign_out"),
    *(path(route, for_admins(view), name=name) for route, view, name in PAGES),
]
