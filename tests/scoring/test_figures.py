import io

import pytest
from PIL import Image

from scoring.figures import LARGEST_FIGURE, MOST_ELEMENTS, FigureError, check_figure


def bitmap(kind, size=(8, 8), mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


def svg(inside="", before=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {namespaces}>{inside}</svg>".encode()


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
def test_it_names_a_bitmap_by_its_bytes(kind):
    assert check_figure(bitmap(kind)) == f"image/{kind}"


@pytest.mark.parametrize(
    "data",
    [
        svg(before='\ufeff<?xml version="1.0"?>\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'),
        svg('<style>*{stroke-linecap: butt}</style><use x:href="#a" clip-path="url(#b)" fill="url( \'#c\')"/>'),
        svg('<image href="data:image/png;base64,AAAA"/>'),
        svg(r'<g xmlns:editor="urn:editor" editor:file="C:\figures\a.png" aria-label="\theta"/>'),
    ],
)
def test_it_takes_svg_as_drawing_programs_save_it(data):
    assert check_figure(data) == "image/svg+xml"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (svg("<script>1</script>"), "<script>"),
        (svg("<g><foreignObject/></g>"), "<foreignObject>"),
        (svg('<img xmlns="http://www.w3.org/1999/xhtml"/>'), "<img>"),
        (svg('<g onLoad="1"/>'), "event handler"),
        (svg("<g/>", '<!DOCTYPE svg [<!ATTLIST g onload CDATA "1">]>'), "event handler"),
        (svg('<set attributeName="x:href" to="javascript:1"/>'), "animation"),
        (svg('<a x:href="javascript:1"/>'), "outside the file"),
        (svg('<image href="other.png"/>'), "outside the file"),
        (svg('<use href="data:image/svg+xml,a"/>'), "outside the file"),
        (svg('<g fill="URL(other.svg#a)"/>'), "load other files"),
        (svg(r'<g style="fill: u\72l(other.svg)"/>'), "load other files"),
        (svg('<style>@im<!-- -->port "other.css";</style>'), "load other files"),
        (svg('<style><g/>@import "other.css";</style>'), "load other files"),
        (svg(before='<?xml-stylesheet href="other.css"?>'), "style sheet"),
        (svg("&a;", '<!DOCTYPE svg [<!ENTITY a "b">]>'), "entities"),
        (svg("<g/>" * MOST_ELEMENTS), "50,000 SVG elements"),
        (b"<svg/>", "xmlns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_refuses_svg_that_is_more_than_a_drawing(data, cause):
    with pytest.raises(FigureError, match=cause):
        check_figure(data)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"%PDF-1.7",
        b"<html/>",
        b"<svg",
        bitmap("bmp"),
        bitmap("png")[:-20],
        b'<?xml version="1.0" encoding="x"?><a/>',
    ],
)
def test_it_refuses_other_and_damaged_files(data):
    with pytest.raises(FigureError, match="PNG, JPEG, GIF, WebP or SVG"):
        check_figure(data)


def test_it_refuses_a_large_file():
    with pytest.raises(FigureError, match="5 MB"):
        check_figure(bitmap("png") + bytes(LARGEST_FIGURE))


@pytest.mark.parametrize("side", [7_100, 10_000, 60_000])
def test_it_refuses_too_many_pixels_without_decoding_them(side):
    gif = bitmap("gif")
    with pytest.raises(FigureError, match="pixels"):
        check_figure(gif[:6] + side.to_bytes(2, "little") * 2 + gif[10:])
