import html
import re

from django.utils.html import strip_tags


def text_of(response):
    """What a page says, on one line."""
    assert response.status_code in (200, 422)
    return re.sub(r"\s+", " ", html.unescape(strip_tags(response.content.decode())))
