"""The project calls this something else."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.languages.words import Words
from naming_lint.rules.abbreviations import IDIOMS, abbreviates
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion
from naming_lint.scoring.census import initials

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_MAJORITY = 4


def suspect(subject: Subject) -> Iterator[Suspicion]:
    words, census = subject.words, subject.census
    if sum(map(len, words)) < 3 or subject.source.is_idiom(subject.name):
        return
    fewest = _MAJORITY * max(census.count(words), 1)
    rivals = [
        habit
        for habit in census.habits.get(initials(words), ())
        if census.count(habit) >= fewest and (reorders(words, habit) or abbreviates(words, habit))
    ]
    if rivals and subject.is_free:
        rivals.sort(key=lambda habit: -census.count(habit))
        yield Suspicion(partial(_conclude, subject), rivals[:3], margin=-1.0, ceiling=-1.0)


def reorders(words: Words, habit: Words) -> bool:
    """`a_to_b` is not `b_to_a`, nor is `x_y` `y_x`."""
    is_directed = any(word in ("to", "from", "by", "per", "2") or len(word) == 1 for word in words)
    return words != habit and sorted(words) == sorted(habit) and not is_directed


def _conclude(subject: Subject, prediction: Prediction, suspicion: Suspicion) -> Claim | None:
    habit = next((guess for guess in prediction.guesses[:2] if guess in suspicion.rivals), None)
    neighbours = prediction.ballot.recollection.neighbours
    example = next((neighbour for neighbour in neighbours if neighbour.words == habit), None)
    if habit is None or example is None:
        return None
    words, census, place = subject.words, subject.census, example.place
    changed = set(words) - set(habit)
    evidence = {
        "habit_chance": math.sqrt(prediction.chances[habit]),
        "majority": math.log(census.count(habit) / max(census.count(words), 1)) / 2,
        "alone": census.count(words) <= 1,
        "similarity": example.similarity,
        "reordered": not changed,
        "idiom": bool(changed) and changed <= IDIOMS,
        "commonness": max(
            (math.log1p(subject.lexicon.spread(word)) / 3 for word in changed), default=0
        ),
    }
    message = (
        f"the project writes `{place.text}` in {census.count(habit)} places "
        f"(such as {place}), and `{subject.name.text}` here"
    )
    return Claim(message, [habit], evidence)


_HABIT = """
    def get_user(session, url, token):
        headers = {"Authorization": token}
        return session.get(url, headers=headers).json()


    def create_user(session, url, token, user):
        headers = {"Authorization": token, "Content-Type": "application/json"}
        return session.post(url, json=user, headers=headers).json()


    def delete_user(session, url, token):
        headers = {"Authorization": token, "Accept": "*/*"}
        session.delete(url, headers=headers).raise_for_status()


    def get_avatar(session, url):
        headers = {"Accept": "image/png"}
        return session.get(url, headers=headers).content


    def get_status(session, url):
        headers = {"Cache-Control": "no-cache"}
        return session.head(url, headers=headers).status_code


    def update_user(session, url, token, user, etag):
        NAME = {"Authorization": token, "Content-Type": "application/json"}
        if etag:
            NAME["If-Match"] = etag
        response = session.put(url, json=user, headers=NAME)
        if response.status_code == 412:
            del NAME["If-Match"]
            response = session.put(url, json=user, headers=NAME)
        return response.json()
"""

RULE = Rule(
    "inconsistent",
    "The project calls this something else.",
    "Reports a shortened or reordered form of a name that the project uses at least "
    f"{_MAJORITY} times as often, in code like this. Copies of one function count once.",
    [
        Example(_HABIT.replace("NAME", "hdrs"), flagged="hdrs"),
        Example(_HABIT.replace("NAME", "update_headers")),
    ],
    suspect,
)
