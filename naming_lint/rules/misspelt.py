"""One word of the name is a slip of the fingers."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby
from string import ascii_lowercase
from typing import TYPE_CHECKING

from naming_lint.encoding.lexicon import Lexicon
from naming_lint.languages.source import Freedom
from naming_lint.languages.words import Words, split_words
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion, lead

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_RAREST_CORRECTION = 15
_COMMONEST_SLIP = 16
_MAJORITY = 10
_NEARBY = 300
_SUFFIX = re.compile("(ing|able|er|ed)s?$")


def suspect(subject: Subject) -> Iterator[Suspicion]:
    for position, word in enumerate(subject.words):
        if (
            corrections := _corrections(word, subject.lexicon)
        ) and subject.freedom is not Freedom.DICTATED:
            rivals = [subject.with_word(position, each) for each in corrections]
            yield Suspicion(partial(_conclude, subject, position), rivals, margin=-1.0)


@lru_cache(maxsize=1 << 14)
def _corrections(word: str, lexicon: Lexicon) -> list[str]:
    """Common words one edit away. The ends of a word are left alone, where `nitems`, `xlabel`
    and `indexer` differ on purpose."""
    spread = lexicon.spread_of_stem(word)
    if not 5 <= len(word) <= 20 or spread > _COMMONEST_SLIP or not word.isascii():
        return []
    if lexicon.is_english(word):
        return []
    edits: set[str] = set()
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        edits.update(head + letter + tail for letter in ascii_lowercase)
        if len(tail) > 1:
            edits.update((head + tail[1:], head + tail[1] + tail[0] + tail[2:]))
            edits.update(head + letter + tail[1:] for letter in ascii_lowercase)
    fewest = max(_RAREST_CORRECTION, _MAJORITY * spread)
    common = [
        edit for edit in edits if lexicon.spread(edit) >= fewest and not _is_variant(word, edit)
    ]
    return sorted(common, key=lambda edit: (-lexicon.spread(edit), edit))[:2]


def _is_variant(word: str, other: str) -> bool:
    """British spellings, Spanish ones such as `orientacion`, and affixes are no slips."""
    is_british = other in (word.replace("our", "or"), "iz".join(word.rsplit("is", 1)))
    is_spanish = other == word.replace("cion", "tion")
    return is_british or is_spanish or word.endswith(other) or word.startswith(other)


def _without_doubles(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def _nearby_words(subject: Subject) -> tuple[set[str], set[str]]:
    """The words of the code around the definition: in other names, and in everything else."""
    source, at = subject.source, subject.name.definition
    texts: tuple[set[str], set[str]] = set(), set()
    for token in range(max(at - _NEARBY, 0), min(at + _NEARBY, len(source.tokens))):
        if source.tokens[token] != subject.name.text:
            texts[token not in source.name_at].add(source.tokens[token])
    in_names, elsewhere = ({word for text in each for word in split_words(text)} for each in texts)
    return in_names, elsewhere


def _foreign_share(words: set[str], lexicon: Lexicon) -> float:
    """The share of some words that are not English. `valor` is no slip in Spanish."""
    long = [word for word in words if len(word) > 4]
    unknown = [word for word in long if lexicon.spread(word) < 5 and not lexicon.is_english(word)]
    return len(unknown) / (len(long) + 5)


def _has_sibling(slip: str, word: str, nearby: set[str]) -> bool:
    """`deltax` shows that `deltay` is meant, and `args` that `pargs` is."""
    others = nearby - {slip, word}
    for cut in range(1, len(slip)):
        head, tail = slip[:cut], slip[cut:]
        if len(head) > 3 and head in others and len(tail) < 3:
            return True
        if len(tail) > 3 and tail in others:
            return True
    return any(
        len(other) == len(slip) and (other[1:] == slip[1:] or other[:-1] == slip[:-1])
        for other in others
    )


def _is_derived(slip: str, word: str, lexicon: Lexicon) -> bool:
    """`pathing` is made from `path`, so it is no slip for `patching`. `formated` is one."""
    stems = (_SUFFIX.sub(ending, slip) for ending in ("", "e"))
    known = [
        stem for stem in stems if stem != slip and len(stem) > 3 and lexicon.spread(stem) >= 40
    ]
    return any(not word.startswith(stem.removesuffix("e")) for stem in known)


def _conclude(
    subject: Subject, position: int, prediction: Prediction, suspicion: Suspicion
) -> Claim | None:
    rival: Words = max(suspicion.rivals, key=prediction.likelihoods.__getitem__)
    slip, word, lexicon = subject.words[position], rival[position], subject.lexicon
    if not subject.source.may_become(subject.name, subject.spell(rival)):
        return None
    in_names, elsewhere = _nearby_words(subject)
    nearby = in_names | elsewhere
    evidence = {
        "lead": lead(prediction, rival, subject.words) / 6,
        "word_in_code": word in subject.context_words,
        "word_in_project": word in subject.census.names_with,
        "slip_in_code": slip in subject.context_words,
        "slip_habit": math.log(len(subject.census.names_with.get(slip, [slip]))),
        "slip_known": math.log1p(lexicon.spread_of_stem(slip)) / 2,
        "length": min(len(slip), 10) / 3,
        "compound": lexicon.is_compound(slip),
        "short_compound": any(
            min(lexicon.spread(slip[:cut]), lexicon.spread(slip[cut:])) >= 60
            for cut in range(2, len(slip) - 1)
        ),
        "doubling": _without_doubles(slip) == _without_doubles(word),
        "lost_letter": len(slip) < len(word),
        "oddness": lexicon.oddness(slip) * 3,
        "commonness": math.log(lexicon.spread(word)) / 2 - 2,
        "prefixed": lexicon.spread(slip[1:]) >= _RAREST_CORRECTION
        or lexicon.spread(slip[2:]) >= 100,
        "suffixed": lexicon.spread(slip[:-1]) >= _RAREST_CORRECTION,
        "english": lexicon.is_english(word),
        "swapped_letters": sorted(slip) == sorted(word),
        "replaced_letter": len(slip) == len(word) and sorted(slip) != sorted(word),
        "slip_in_file": slip in elsewhere,
        "word_in_file": word in nearby,
        "slip_likelihood": max(prediction.likelihoods[subject.words] / len(rival), -14) / 5,
        "foreign": 4 * _foreign_share(nearby, lexicon),
        "derived": _is_derived(slip, word, lexicon),
        "sibling": _has_sibling(slip, word, nearby),
        "one_word": len(rival) == 1,
        "fit": max(prediction.likelihoods[rival] / len(rival), -10) / 5,
    }
    place = f"`{slip}` in " if len(rival) > 1 else ""
    message = f"{place}`{subject.name.text}` looks like a misspelling of `{word}`"
    return Claim(message, [rival], evidence, is_evident=word in subject.context_words)


RULE = Rule(
    "misspelt",
    "One word of the name is misspelt.",
    "Reports a word that no dictionary has and that is one keystroke away from a common one, when "
    "the model finds that the common one fits the code. Prefixes, as in `nitems`, are fine.",
    [
        Example(
            """
            def read_frame(stream):
                header = stream.read(4)
                payload_lenght = int.from_bytes(header, "big")
                payload = stream.read(payload_lenght)
                if len(payload) < payload_lenght:
                    raise EOFError("the frame is shorter than its length field")
                return payload
            """,
            flagged="payload_lenght",
        ),
        Example(
            """
            def normalise_colour(colour):
                nchannels = len(colour)
                return [channel / 255 for channel in colour] + [1.0] * (4 - nchannels)
            """
        ),
    ],
    suspect,
)
