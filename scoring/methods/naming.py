"""A method and its options in one word, as the command line takes them: `svm:resampling=smote,wup=yes`."""

import re


def split_options(spelled: str) -> tuple[str, dict[str, str]]:
    """The method's name and its options. The method itself checks their values."""
    name, _, rest = spelled.partition(":")
    options = {}
    for option in filter(None, re.split(r",(?=\s*[\w-]+=)", rest)):
        key, equals, value = option.partition("=")
        if not equals:
            raise ValueError(f"Write each option as name=value, not '{option}'.")
        options[key.strip().replace("-", "_")] = value.strip()
    return name.strip(), options
