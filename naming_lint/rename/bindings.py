"""Which occurrences are one variable, and which names are taken where it is used."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto


def identifier(spelling: str) -> str:
    """Python treats spellings with the same normal form as one name."""
    return unicodedata.normalize("NFKC", spelling)


class Block(Enum):
    MODULE = auto()
    CLASS = auto()
    FUNCTION = auto()
    COMPREHENSION = auto()
    TYPE_PARAMETERS = auto()


class Use(Enum):
    READ = auto()
    ASSIGNMENT = auto()
    PARAMETER = auto()
    FUNCTION = auto()
    CLASS = auto()
    TYPE = auto()
    IMPORT = auto()
    FIELD = auto()
    ATTRIBUTE = auto()
    KEYWORD = auto()


@dataclass(slots=True, eq=False)
class Namespace:
    block: Block
    parent: Namespace | None
    bound: set[str] = field(default_factory=set)
    globals: set[str] = field(default_factory=set)
    nonlocals: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    """Names that are bound here, or looked up through here on the way to an outer namespace."""

    def outwards(self) -> Iterator[Namespace]:
        namespace: Namespace | None = self
        while namespace:
            yield namespace
            namespace = namespace.parent

    def outside_comprehensions(self) -> Namespace:
        return next(outer for outer in self.outwards() if outer.block is not Block.COMPREHENSION)

    def route(self, name: str) -> list[Namespace]:
        """The namespaces from this one to the one that holds the name."""
        route = []
        sees_class = True
        for outer in self.outwards():
            route.append(outer)
            if sees_class or outer.block is not Block.CLASS:
                if name in outer.globals:
                    return list(self.outwards())
                if name in outer.bound and name not in outer.nonlocals:
                    break
            sees_class = sees_class and outer.block is Block.TYPE_PARAMETERS
        return route


@dataclass(frozen=True, slots=True)
class Occurrence:
    spelling: str
    line: int
    column: int
    use: Use
    namespace: Namespace
    shown_by: str | None = None
    """The construct that turns this spelling into text when the program runs."""


@dataclass(slots=True, eq=False)
class Variable:
    name: str
    home: Namespace
    occurrences: list[Occurrence] = field(default_factory=list)
    reach: set[Namespace] = field(default_factory=set)
    """Its home, the namespaces that use it, and those in between."""


def resolve(occurrences: Iterable[Occurrence]) -> list[Variable]:
    """Group occurrences into variables, and fill in what each namespace has taken."""
    variables: dict[tuple[Namespace, str], Variable] = {}
    for occurrence in occurrences:
        name = identifier(occurrence.spelling)
        route = occurrence.namespace.route(name)
        key = (route[-1], name)
        if key not in variables:
            variables[key] = Variable(name, route[-1])
        variables[key].occurrences.append(occurrence)
        variables[key].reach.update(route)
        for namespace in route:
            namespace.taken.add(name)
    return list(variables.values())
