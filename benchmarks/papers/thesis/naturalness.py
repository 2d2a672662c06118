"""How few words code repeats, and how many of a project's words are its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fnmatch import fnmatch

from benchmarks.papers.results import Figures, percent
from benchmarks.papers.thesis.methods import Method
from naming_lint.errors import UnreadableError
from naming_lint.languages import read_text
from naming_lint.languages.words import split_words
from naming_lint.training.repositories import Clone
from naming_lint.workspace.git import list_tree, read_blobs

_TAG = re.compile(r"/\S*")
_BROWN = "nltk_data/corpora/brown/c[a-r][0-9][0-9]"
_GUTENBERG = "nltk_data/corpora/gutenberg/*.txt"
_LEFT_OUT = "bible-kjv.txt"


def pharo_words(methods: Iterable[Method]) -> dict[str, Counter[str]]:
    projects: dict[str, Counter[str]] = defaultdict(Counter)
    for method in methods:
        projects[method.project].update(filter(str.isalpha, method.name + method.body))
    return projects


def java_words(clone: Clone) -> Counter[str]:
    """Of identifiers and keywords, without comments and literals."""
    words: Counter[str] = Counter()
    for path, content in clone.contents():
        with suppress(UnreadableError):
            source = clone.language.parse(read_text(clone.language, content), path)
            literals = set(source.walker.stream.literals)
            identifiers = (text for at, text in enumerate(source.tokens) if at not in literals)
            for text in (*identifiers, *source.gaps):
                words.update(filter(str.isalpha, split_words(text)))
    return words


def english_words(clone: Clone) -> dict[str, Counter[str]]:
    """From NLTK's copies. Brown's tokens are tagged, as in `jury/nn`."""
    tree = list_tree(clone.folder, clone.repository.commit)

    def text_of(pattern: str) -> str:
        paths = [path for path in tree if fnmatch(path, pattern) and not path.endswith(_LEFT_OUT)]
        return b"\n".join(read_blobs(clone.folder, [tree[path][0] for path in paths])).decode(
            "latin-1"
        )

    tokens = {
        "brown": _TAG.sub("", text_of(_BROWN)).split(),
        "gutenberg": re.findall(r"\w+", text_of(_GUTENBERG)),
    }
    return {corpus: Counter(filter(str.isalpha, each)) for corpus, each in tokens.items()}


def vocabulary_of(words: Counter[str]) -> Figures:
    return {
        "words": words.total(),
        "unique": len(words),
        "ratio": percent(len(words) / words.total()),
        "unique_in_lower_case": len({word.lower() for word in words}),
    }


def novel_words(projects: Mapping[str, Counter[str]]) -> Figures:
    """The share of each project's unique words that no other project uses."""
    spread = Counter(word for words in projects.values() for word in words)
    return {
        project: {
            "words": words.total(),
            "unique": len(words),
            "novel": percent(sum(spread[word] == 1 for word in words) / len(words)),
        }
        for project, words in projects.items()
    }
