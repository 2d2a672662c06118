"""An abbreviation that lives too long, and whose full word the code supplies."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.languages.words import Words, possible_singulars
from naming_lint.rules.abbreviations import IDIOMS, abbreviates
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion, log_chance
from naming_lint.rules.emptiness import emptiness

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_SHORTEST_LIFE = 8
_MOST_RIVALS = 4
_COMMON_WORD = 60


def suspect(subject: Subject) -> Iterator[Suspicion]:
    name, words = subject.name, subject.words
    if len(words) != 1 or name.role.has_body or words[0] in IDIOMS or len(words[0]) > 4:
        return
    if subject.source.is_idiom(name):
        return
    short = words[0]
    lexicon = subject.lexicon
    if len(short) > 2 and (
        lexicon.spread_of_stem(short) >= _COMMON_WORD or lexicon.is_english(short)
    ):
        return
    if name.text.isupper() or subject.life < _SHORTEST_LIFE or not subject.is_free:
        return
    expansions = dict.fromkeys(
        phrase
        for phrase in _phrases(subject.context, short[0])
        if abbreviates(words, phrase)
        and len(phrase[0]) > 2
        and not emptiness(phrase, False, subject.lexicon)
    )
    if expansions:
        rivals = list(expansions)[:_MOST_RIVALS]
        yield Suspicion(partial(_conclude, subject), rivals, margin=0.5, ceiling=-2.0)


def _phrases(texts: list[Words], initial: str) -> Iterator[Words]:
    """Runs of up to three words, and their singulars."""
    for words in texts:
        for start, first in enumerate(words):
            if first[0] == initial:
                for end in range(start + 1, min(start + 3, len(words)) + 1):
                    for last in (words[end - 1], *possible_singulars(words[end - 1])):
                        yield (*words[start : end - 1], last)


def _conclude(subject: Subject, prediction: Prediction, suspicion: Suspicion) -> Claim | None:
    full = next((guess for guess in prediction.guesses[:3] if guess in suspicion.rivals), None)
    if full is None:
        return None
    name = subject.name
    evidence = {
        "full_chance": math.sqrt(prediction.chances[full]),
        "unexpected": min(-log_chance(prediction, subject.words), 12) / 6,
        "one_letter": len(subject.words[0]) == 1,
        "commonness": math.log1p(subject.lexicon.spread(subject.words[0])) / 3,
        "acronym": len(full) > 1,
        "full_in_origin": full[-1] in subject.origin_words,
        "full_habit": math.log1p(subject.census.count(full)) / 2,
        "own_habit": math.log(max(subject.census.count(subject.words), 1)) / 2,
    }
    message = f"`{name.text}` is short for `{subject.spell(full)}`"
    message += f", and is in use for {subject.life} lines"
    return Claim(message, [full], evidence)


RULE = Rule(
    "cryptic",
    "An abbreviation lives too long, and the code supplies its full word.",
    f"Reports a short form that is still in use {_SHORTEST_LIFE} or more lines after it got its "
    "value, when the word that it stands for appears in the code around it and the model expects "
    "that word. Idioms such as `i`, `db` and `exc` are fine, and so is any name in a tiny scope.",
    [
        Example(
            """
            def send_reminders(customers, mailer, ledger, today):
                for c in customers:
                    if not c.is_active or c.email is None:
                        continue
                    invoices = ledger.unpaid_invoices(c.account_number)
                    overdue = [invoice for invoice in invoices if invoice.due_date < today]
                    if not overdue:
                        continue
                    total = sum(invoice.amount for invoice in overdue)
                    if total > ledger.credit_limit:
                        ledger.freeze(c.account_number)
                        subject = "Your account is frozen"
                    else:
                        subject = "Payment reminder"
                    lines = [f"Dear {c.full_name},", ""]
                    for invoice in overdue:
                        lines.append(f"{invoice.number}: {invoice.amount}")
                    lines.append(f"Total due: {total}")
                    lines.append("")
                    lines.append("Thank you.")
                    body = "\\n".join(lines)
                    mailer.send(c.email, subject, body)
                    ledger.note_reminder(c.account_number, today)
                    c.last_reminder = today
                    c.save()
            """,
            flagged="c",
        ),
        Example(
            """
            def active_emails(customers):
                return [c.email for c in customers if c.is_active]
            """
        ),
    ],
    suspect,
)
