"""Uploading and downloading tables as the page does."""

import csv
import io

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.feedback.authoring.browsing import page_of
from tests.feedback.factories import term_of


def send(client, step, content, **fields):
    file = SimpleUploadedFile("last year.csv", content.encode() if isinstance(content, str) else content)
    return client.post(f"/app/transfer/{step}/", {"file": file, **fields})


def import_file(client, content, **columns):
    """With the columns that the preview suggests, but for `columns`."""
    suggested = {select.name: select.value or "" for select in page_of(send(client, "read", content)).xpath("//select")}
    return send(client, "import", content, **suggested | {f"column-{name}": at for name, at in columns.items()})


def download(client, activity, name="pseudonyms.csv"):
    return client.get(f"/app/transfer/terms/{term_of(activity).pk}/{name}")


def exported_rows(client, activity, name="pseudonyms.csv"):
    return list(csv.DictReader(io.StringIO(download(client, activity, name).getvalue().decode("utf-8-sig"))))
