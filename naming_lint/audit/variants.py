"""One thing, many names: spellings and word orders that compete within a repository."""

from collections import Counter, defaultdict
from typing import NamedTuple

from naming_lint.audit.schema import Spelling, Variants
from naming_lint.encoding.lexicon import Lexicon
from naming_lint.findings import Rating
from naming_lint.languages.words import Words, plural, split_words
from naming_lint.rules.abbreviations import abbreviates
from naming_lint.rules.inconsistent import reorders

_CUSTOMARY = """addr:address arg:argument attr:attribute btn:button buf:buffer cb:callback
    cfg:config cmd:command cnt:count conf:config configuration:config conn:connection ctx:context
    db:database dest:destination dst:destination elem:element err:error exc:exception fmt:format
    func:function idx:index img:image lbl:label msg:message param:parameter passwd:password
    pkg:package prev:previous req:request resp:response src:source tmp:temp txt:text usr:user"""
_FULL_WORDS = {
    inflect(short): inflect(full)
    for short, full in (pair.split(":") for pair in _CUSTOMARY.split())
    for inflect in (str, plural)
}
"""Short forms with one meaning. For the others, such as `res`, the model's suggestions decide."""
_TRUSTED_SUGGESTIONS = 2


class _Form(NamedTuple):
    """Constants and private names count as their plain form. The case style that the language
    does not usually have is another form."""

    language: str
    kind: str
    words: Words
    is_unusual_case: bool


class Spellings:
    def __init__(self) -> None:
        self._counts: Counter[_Form] = Counter()
        self._first: dict[_Form, tuple[str, int, str]] = {}
        self._expansions: dict[tuple[str, Words], Counter[Words]] = defaultdict(Counter)

    def add(self, rating: Rating) -> None:
        words, bare = split_words(rating.name), rating.name.strip("_")
        if (
            len(bare) < 2
            or not words
            or (rating.name.startswith("__") and rating.name.endswith("__"))
        ):
            return
        kind = rating.kind if rating.kind in ("function", "class") else "variable"
        is_unusual = not bare.islower() if rating.language == "python" else "_" in bare
        form = _Form(rating.language, kind, words, bare[0].islower() and is_unusual)
        self._counts[form] += 1
        place = rating.path, rating.line, rating.name
        self._first[form] = min(self._first.get(form, place), place)
        for suggested in map(split_words, rating.suggestions[:_TRUSTED_SUGGESTIONS]):
            if len(bare) > 2 and abbreviates(words, suggested):
                self._expansions[kind, words][suggested] += 1

    def competing(self, lexicon: Lexicon) -> list[Variants]:
        """The groups with the most names that differ from the favourite come first."""
        in_full = {form: self._in_full(form, lexicon) for form in self._counts}
        # `filename` takes the word breaks of `file_name`, where the repository has both.
        most_split = {
            "".join(words): words for words in sorted(in_full.values(), key=lambda w: (len(w), w))
        }
        groups = defaultdict(list)
        for form, words in in_full.items():
            words = most_split["".join(words)]
            is_free_order = reorders(words, words[::-1])
            order = tuple(sorted(words)) if is_free_order else words
            groups[form.language, form.kind, order].append(form)
        found = [self._variants(forms) for forms in groups.values() if len(forms) > 1]
        return sorted(
            found,
            key=lambda group: (
                -sum(spelling["count"] for spelling in group["spellings"][1:]),
                group["spellings"][0]["name"],
                group["kind"],
            ),
        )

    def _in_full(self, form: _Form, lexicon: Lexicon) -> Words:
        words = form.words
        votes = self._expansions.get((form.kind, words))
        if votes and _FULL_WORDS.keys().isdisjoint(words):
            full = min(votes, key=lambda words: (-votes[words], words))
            is_usual = 3 * votes[full] >= self._counts[form]
            if is_usual and not any(
                _is_other_word(word, words, lexicon) for word in full if word not in words
            ):
                words = full
        return tuple(_FULL_WORDS.get(word, word) for word in words)

    def _variants(self, forms: list[_Form]) -> Variants:
        spellings = []
        for form in sorted(forms, key=lambda form: (-self._counts[form], form)):
            path, line, name = self._first[form]
            spellings.append(Spelling(name=name, count=self._counts[form], path=path, line=line))
        return Variants(kind=forms[0].kind, spellings=spellings)


def _is_other_word(long: str, shorts: Words, lexicon: Lexicon) -> bool:
    """`filename` and `loaded` say more than `file` and `load`; they do not spell them out."""
    return any(long.startswith(short) for short in shorts) and (
        lexicon.is_compound(long)
        or long.endswith(("ed", "ing"))
        or long.removesuffix("er") in shorts
    )
