from django.urls import include, path

from feedback.labelling import detector_page, queue_page


def _queue(name: str) -> list:
    return [
        path("", queue_page.queue, name=name),
        path("turns/<int:turn_id>/", queue_page.save, name=f"{name}-save"),
        path("labels/<int:label_id>/undo/", queue_page.undo, name=f"{name}-undo"),
    ]


urlpatterns = [
    path("", include(_queue("labelling")), {"second": False}),
    path("second/", include(_queue("second-opinion")), {"second": True}),
    path("detector/", detector_page.detector, name="detector"),
    path("detector/freeze/", detector_page.freeze, name="freeze"),
    path("detector/unfreeze/", detector_page.unfreeze, name="unfreeze"),
    path("detector/versions/<int:number>/use/", detector_page.use_version, name="use-version"),
    path("detector/reread/", detector_page.ask_to_reread, name="ask-to-reread"),
]
