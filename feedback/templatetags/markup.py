from django import template
from django.utils.formats import get_format
from django.utils.safestring import SafeString

from feedback import markup

register = template.Library()
register.filter("markdown", markup.to_html)
register.filter("figure_source", markup.figure_source)


@register.filter
def inline_markdown(text: str) -> SafeString:
    return markup.to_html(text, inline=True)


@register.filter
def plain_number(number: float) -> str:
    """Every digit that was given and no more, with the page's decimal mark and no thousands separator."""
    return f"{number:.15g}".replace(".", get_format("DECIMAL_SEPARATOR"))
