"""The wheel, unpacked away from the checkout, with the dependencies of this environment."""

import subprocess
import sys
from zipfile import ZipFile

import pytest
import requests

from tests.support.site import REPOSITORY, Site


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=REPOSITORY, check=True
    )
    with ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def test_it_has_every_file_of_every_package(installed):
    for source in ("scoring", "lti", "feedback", "forethought", "templates"):
        target = installed / "forethought" if source == "templates" else installed
        for path in (REPOSITORY / source).rglob("*.*"):
            if "__pycache__" not in path.parts:
                assert (target / path.relative_to(REPOSITORY)).exists(), path


def test_it_serves_pages_and_static_files_with_no_settings(installed, tmp_path):
    site = Site(tmp_path)
    # `python -m` looks in the current folder first, so the checkout is out of sight.
    site.web.options["cwd"] = installed
    with site:
        page = requests.get(site.url).text
        assert "forethought admin NAME" in page
        sheet = page.partition('rel="stylesheet" href="')[2].partition('"')[0]
        assert requests.get(site.url + sheet).headers["Content-Type"].startswith("text/css")
