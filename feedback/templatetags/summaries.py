from django import template

from scoring.problem import Concept

register = template.Library()


@register.filter
def labels(ideas: list[Concept]) -> list[str]:
    return [idea.label for idea in ideas]


@register.filter
def percent(share: float | None) -> str:
    """Also a length in an SVG. Only all is 100% and only none is 0%, whatever rounding would say."""
    if share is None:
        return "–"
    return f"{min(99, max(1, round(share * 100))) if 0 < share < 1 else round(share * 100)}%"


@register.filter
def points(difference: float) -> str:
    """A difference between two shares, in percentage points with its sign."""
    number = round(difference * 100)
    return f"{number:+d}".replace("-", "−") if number else "0"
