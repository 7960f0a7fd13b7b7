"""Whether a file is a figure that is safe to show to students."""

import io
import re
import warnings
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from scoring.messages import Message
from scoring.messages import Message as _

LARGEST_FIGURE = 5_000_000
MOST_PIXELS = 50_000_000
MOST_ELEMENTS = 50_000

# Phones save JPEGs with a second picture inside, which Pillow calls MPO.
_CONTENT_TYPES = {
    "PNG": "image/png",
    "JPEG": "image/jpeg",
    "MPO": "image/jpeg",
    "GIF": "image/gif",
    "WEBP": "image/webp",
}
_NOT_A_FIGURE = _("must be a PNG, JPEG, GIF, WebP or SVG image, and this file is another kind or is damaged")
_TOO_MANY_PIXELS = _("must have at most %(most)s pixels, so scale it down", most=MOST_PIXELS)

_ACTIVE_ELEMENTS = {"script", "foreignobject", "handler", "listener", "iframe", "embed", "object"}
_INSIDE = r"#|data:(?:image/(?:png|jpe?g|gif|webp)|font/[\w-]+|application/(?:x-)?font-[\w-]+)[;,]"
# A backslash could spell "url" or "@import" as an escape.
_FETCHING_STYLE = re.compile(rf"url\((?![\s'\"]*(?:{_INSIDE}))|@import|image-set\(|\\", re.IGNORECASE)


class FigureError(ValueError):
    """Says what is wanted of the figure, in words that follow its name."""

    def __init__(self, wanted: Message) -> None:
        super().__init__(wanted)
        self.wanted = wanted


def check_figure(data: bytes) -> str:
    """The figure's content type, found from its bytes and never from its name."""
    if len(data) > LARGEST_FIGURE:
        raise FigureError(_("must be at most %(most)s MB", most=LARGEST_FIGURE // 1_000_000))
    if re.match(rb"(?:\xef\xbb\xbf)?\s*<", data):
        _check_svg(data)
        return "image/svg+xml"
    return _check_bitmap(data)


def _check_bitmap(data: bytes) -> str:
    from PIL import Image  # Slow to import, and most problems have no bitmap.

    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image,
        ):
            image.verify()
    except Image.DecompressionBombError:
        raise FigureError(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise FigureError(_NOT_A_FIGURE) from None
    if image.width * image.height > MOST_PIXELS:
        raise FigureError(_TOO_MANY_PIXELS)
    return _CONTENT_TYPES[str(image.format)]


def _check_svg(data: bytes) -> None:
    elements = iterparse(io.BytesIO(data), events=("start", "end", "pi"))
    started = 0
    try:
        for event, element in elements:
            started += event == "start"
            if started > MOST_ELEMENTS:
                raise FigureError(
                    _("must have at most %(most)s SVG elements, so export it as a PNG", most=MOST_ELEMENTS)
                )
            if event == "pi" and element.text.startswith("xml-stylesheet"):
                raise _unsafe(_("a linked style sheet"))
            if event == "end":
                _check_element(element)
    except FigureError:
        raise
    except DefusedXmlException:
        raise _unsafe(_("XML entities")) from None
    except (ParseError, ValueError, LookupError):
        raise FigureError(_NOT_A_FIGURE) from None
    if elements.root.tag == "svg":
        raise FigureError(_('needs xmlns="http://www.w3.org/2000/svg" in its <svg> tag, or browsers will not draw it'))
    if elements.root.tag != "{http://www.w3.org/2000/svg}svg":
        raise FigureError(_NOT_A_FIGURE)


def _check_element(element: Element) -> None:
    tag = _local(element.tag)
    if tag.lower() in _ACTIVE_ELEMENTS or element.tag.startswith("{http://www.w3.org/1999/xhtml}"):
        raise _unsafe(_("a <%(tag)s> element", tag=tag[:40]))
    if tag == "style" and (len(element) or _FETCHING_STYLE.search(element.text or "")):
        raise _unsafe(_("a style that can load other files"))
    for qualified, value in element.attrib.items():
        name = _local(qualified).lower()
        if name.startswith("on") and name.isalpha():
            raise _unsafe(_("an event handler (%(name)s)", name=name[:40]))
        if name == "attributename" and re.search(r"^\s*on|href", value, re.IGNORECASE):
            raise _unsafe(_("an animation that sets a link or an event handler"))
        if name in ("href", "src", "base") and not re.match(_INSIDE, value.strip()):
            raise _unsafe(_("a link to something outside the file"))
        # Editors keep Windows paths and LaTeX in attributes of their own, which browsers do not read as styles.
        if not qualified.startswith(("{", "data-", "aria-")) and _FETCHING_STYLE.search(value):
            raise _unsafe(_("a style that can load other files"))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _unsafe(found: Message) -> FigureError:
    return FigureError(
        _("must be a plain drawing, and this SVG has %(found)s; save it as plain SVG or as a PNG", found=found)
    )
