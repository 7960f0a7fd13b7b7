"""Loading the models of the `research` extra."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from typing import Any

from scoring.methods.common.published import MethodError


def need_research_extra(what: str) -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise MethodError(
            f"{what} needs PyTorch and transformers. Install the research extra: "
            "pip install '.[research]' in Forethought's source folder."
        )


def load(kind: str, name: str, **settings: Any) -> Any:
    """A fresh copy of a model, from the Hugging Face hub or a folder. `kind` is a class of `transformers`."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return getattr(transformers, kind).from_pretrained(name, **settings)
    except (OSError, ValueError) as error:
        raise MethodError(f"The model '{name}' could not be loaded: {str(error).splitlines()[0]}") from error


@lru_cache(4)
def shared(kind: str, name: str) -> Any:
    """One copy for the whole process, which nobody may train."""
    return load(kind, name)


def tokenizer(name: str) -> Any:
    return shared("AutoTokenizer", name)


@contextmanager
def seeded(seed: int = 0) -> Iterator[None]:
    """Leaves the caller's own random numbers as they were."""
    import torch

    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        yield


def windows(ids: list[int], width: int) -> list[list[int]]:
    """Overlapping pieces, so that a model with a short memory reads a long answer to its end."""
    overlap = width // 8
    return [ids[start : start + width] for start in range(0, max(1, len(ids) - overlap), width - overlap)]
