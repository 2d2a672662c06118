"""Which of a file's names are put before the rules."""

import json
from collections.abc import Callable, Iterator
from functools import cache, partial

from naming_lint.analysis.district import District
from naming_lint.analysis.novelty import Signature, Touched, signatures_in, touched_names
from naming_lint.errors import UnreadableError
from naming_lint.languages import language_for, read_text
from naming_lint.languages.source import Source
from naming_lint.languages.words import split_words
from naming_lint.rules.base import Subject
from naming_lint.workspace.cache import digest


def subjects_in(district: District, path: str) -> Iterator[Subject]:
    """All of them or, if the project has changes, those that the changes touch."""
    source, language = district.source(path), language_for(path)
    is_test = language.is_test(path)
    versions = district.changes.earlier_versions(path) if district.changes else []

    @cache
    def earlier_source(content: bytes) -> Source:
        try:
            return language.parse(read_text(language, content), path)
        except UnreadableError:
            return language.parse("", path)

    def subject(source: Source, number: int) -> Subject:
        name, lexicon = source.names[number], district.model.lexicon
        return Subject(
            path, source, name, split_words(name.text), district.census, lexicon, is_test
        )

    def earlier_subject(number: int) -> Subject:
        return subject(earlier_source(versions[0]), number)

    def signatures(content: bytes, parse: Callable[[bytes], Source]) -> list[Signature]:
        """What one commit brings is the next one's earlier version, which need not be parsed."""
        slot = f"signatures {digest(path, content)}"
        if stored := district.cache.get(slot, ""):
            return list(map(Signature._make, json.loads(stored)))
        found = signatures_in(parse(content))
        district.cache.put(slot, "", json.dumps(found).encode())
        return found

    touched: Touched = dict.fromkeys(range(len(source.names)))
    if versions and touched:
        touched = touched_names(
            signatures(district.files.contents[path], lambda _: source),
            [signatures(content, earlier_source) for content in versions],
        )
    for number, earlier in touched.items():
        if (each := subject(source, number)).words:
            each.find_earlier = None if earlier is None else partial(earlier_subject, earlier)
            yield each
