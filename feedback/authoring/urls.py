from django.urls import path

from feedback.authoring import editor, files, picker, running, trials

urlpatterns = [
    path("choose/", picker.picker, name="picker"),
    path("choose/preview/", picker.pick, name="pick"),
    path("problem/", editor.editor, name="editor"),
    path("problem/keep/", editor.keep, name="keep-problem"),
    path("problem/save/", editor.save, name="save-problem"),
    path("problem/discard/", editor.discard, name="discard-problem"),
    path("problem/figure/", files.upload_figure, name="upload-figure"),
    path("problem/upload/", files.upload_problem, name="upload-problem"),
    path("problem/download/", files.download_problem, name="download-problem"),
    path("problem/try/", trials.start_trial, name="start-trial"),
    path("problem/try/<uuid:trial_id>", trials.trial_result, name="trial-result"),
    path("problem/encoder/", trials.encoder_warning, name="encoder-warning"),
    path("settings/", running.settings, name="settings"),
    path("settings/new-term/", running.new_term, name="new-term"),
]
