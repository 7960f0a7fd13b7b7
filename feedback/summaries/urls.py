from django.urls import path

from feedback.summaries import class_page, course_page, student_list, student_page

urlpatterns = [
    path("app/class/", class_page.summary, name="summary"),
    path("app/class/sentences/<str:key>/", class_page.sentences, name="sentences"),
    path("app/class/picks/<int:draft_id>/", class_page.pick, name="pick-sentence"),
    path("app/projector/", class_page.projector, name="projector"),
    path("app/course/", course_page.course, name="course"),
    path("app/students/", student_list.students, name="students"),
    path("app/students/resend-refused/", student_list.resend_all, {"kind": "refused"}, name="resend-refused"),
    path("app/students/resend-unread/", student_list.resend_all, {"kind": "unread"}, name="resend-unread"),
    path("app/students/<int:member_id>/", student_page.one_student, name="one-student"),
    path("app/students/<int:member_id>/resend/", student_list.resend_one, name="resend-grade"),
    path("app/students/<int:member_id>/extension/", student_page.extend, name="extension"),
    path("app/students/<int:member_id>/fresh-answer/", student_page.fresh_answer, name="fresh-answer"),
    path("app/students/disputes/<int:dispute_id>/", student_page.reply, name="reply-to-dispute"),
]
