"""Turn a finished run into the stored audit."""

from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime

from naming_lint import __version__
from naming_lint.audit.running import Run
from naming_lint.audit.schema import VERSION, Audit, Package, Repository, Skipped
from naming_lint.audit.tally import Counts, Tally, ranked
from naming_lint.audit.trend import compare, earlier_selves, point_of
from naming_lint.audit.vocabulary import Topics, describe_vocabulary
from naming_lint.workspace.cache import digest


def assemble(run: Run, previous: Audit | None) -> Audit:
    created = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    tallies = {name: tally for name, tally in run.tallies.items() if name not in run.errors}
    spread = Counter(word for tally in tallies.values() for word in tally.whole.words)
    earlier = earlier_selves(previous, list(run.selection))
    repositories, notices = [], []
    for name in run.selection:
        repository = _blank(name, run.errors.get(name))
        if tally := tallies.get(name):
            _fill(repository, tally, spread)
        if before := earlier.pop(name, None):
            compare(repository, before, _knowledge_of(tally))
            repository["model"] = repository["model"] or before["model"]
            if before["name"] != name:
                notices.append(f"{name} is compared with the previous audit's {before['name']}")
            if before["model"] not in ("", repository["model"]):
                notices.append(f"{name} has a new model, which can itself add or drop findings")
        if tally:
            repository["history"].append(point_of([repository], created))
        repositories.append(repository)
    notices += [f"{name} was in the previous audit, and is not in this one" for name in earlier]
    return Audit(
        version=VERSION,
        release=__version__,
        notices=notices,
        history=[*(previous["history"] if previous else []), point_of(repositories, created)],
        repositories=repositories,
    )


def _blank(name: str, error: str | None) -> Repository:
    return Repository(
        name=name,
        error=error,
        model="",
        totals=Counts().totals(),
        findings=[],
        lower_confidence=[],
        lowest_agreement=[],
        fixed=[],
        carried=[],
        packages=[],
        variants=[],
        vocabulary=describe_vocabulary(Counter(), ()),
        skipped=[],
        history=[],
    )


def _fill(repository: Repository, tally: Tally, spread: Counter[str]) -> None:
    """`spread` says how many of the audited repositories use each word."""
    lexicon, words = tally.model.lexicon, tally.whole.words
    novel = [word for word in words if spread[word] == 1 and not lexicon.spread_of_stem(word)]
    topics = Topics({name: counts.words for name, counts in tally.packages.items()})
    repository |= {
        "model": digest(tally.model.bundle.identity)[:12],
        "totals": tally.whole.totals(),
        "findings": ranked(tally.findings),
        "lower_confidence": ranked(tally.lower_confidence),
        "lowest_agreement": tally.lowest_agreement,
        "packages": [
            Package(
                name=name,
                **counts.totals(),
                keywords=topics.keywords(name),
                similar=topics.similar(name),
            )
            for name, counts in sorted(tally.packages.items())
        ],
        "variants": tally.spellings.competing(lexicon),
        "vocabulary": describe_vocabulary(words, novel),
        "skipped": [Skipped(path=path, cause=why) for path, why in sorted(tally.skipped.items())],
    }


def _knowledge_of(tally: Tally | None) -> Callable[[str], bool]:
    """Whether a file was examined, or is no longer one of the project's."""
    if tally is None:
        return lambda path: False
    unexamined = set(tally.project.files) - tally.examined
    unlisted = tuple(f"{folder}/" for folder, _ in tally.project.unlisted)
    return lambda path: path not in unexamined and not path.startswith(unlisted)
