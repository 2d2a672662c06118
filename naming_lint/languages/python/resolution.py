"""Join what the walker saw into bindings, and turn the author's bindings into names."""

from collections import defaultdict

from naming_lint.languages.nodes import text_of
from naming_lint.languages.python.scopes import Binding, Definition, Scope
from naming_lint.languages.python.walker import Walker, key_of
from naming_lint.languages.source import Name, Role


def resolve(walker: Walker) -> dict[Name, Binding]:
    """Every name of the file, in source order."""
    tokens = walker.stream.tokens
    homes = _bind_definitions(walker)
    _bind_members(walker, homes)
    for token, scope in walker.references:
        if binding := scope.lookup(key_of(tokens[token])):
            binding.occurrences.append(token)

    scope_numbers: dict[Scope, int] = defaultdict(lambda: len(scope_numbers))
    names = {}
    for binding in sorted(set(homes.values()), key=lambda binding: binding.primary.token):
        primary = binding.primary
        role = _role_of(binding)
        if role is None:
            continue
        assignments = sorted(definition.token for definition in binding.definitions)
        home = binding.scope
        binding.name = Name(
            tokens[primary.token],
            role,
            primary.token,
            sorted(binding.occurrences + assignments),
            assignments,
            scope_numbers[home],
            home.routine,
            end=primary.end,
            summary=primary.summary,
        )
        names[binding.name] = binding
    for name, binding in names.items():
        owner = _owner_of(binding.scope)
        name.parent = homes[owner].name if owner else None
        for definition in binding.definitions:
            if definition.body and definition.body.routine and not definition.scope.routine:
                definition.body.routine.owner = name
    return names


def _role_of(binding: Binding) -> Role | None:
    role = binding.primary.role
    is_receiver = text_of(binding.primary.node) == binding.scope.receiver
    if is_receiver or any(definition.role is None for definition in binding.definitions):
        return None
    return Role.GLOBAL if role is Role.LOCAL and binding.scope.parent is None else role


def _owner_of(scope: Scope) -> Definition | None:
    while scope.owner is None and scope.parent:
        scope = scope.parent
    return scope.owner


def _bind_definitions(walker: Walker) -> dict[Definition, Binding]:
    """`nonlocal` goes last, because its binding may come later in the enclosing function."""
    tokens = walker.stream.tokens
    homes = {}
    deferred = []
    for scope, definition in walker.definitions:
        key = key_of(tokens[definition.token])
        declaration = scope.declared.get(key)
        if declaration == "nonlocal":
            deferred.append((scope, key, definition))
        else:
            homes[definition] = (walker.module if declaration else scope).binding(key)
    for scope, key, definition in deferred:
        homes[definition] = scope.lookup(key) or scope.binding(key)
    for definition, binding in homes.items():
        binding.definitions.append(definition)
    return homes


def _bind_members(walker: Walker, homes: dict[Definition, Binding]) -> None:
    """`self.member` refers to the class's member. So does any `.method` inside that method,
    as in `super().close()` and `self.file.close()`: whoever renames one renames both."""
    tokens = walker.stream.tokens
    reads = []
    for token, scope, receiver, assigned in walker.members:
        key = key_of(tokens[token])
        holder = scope.class_behind(receiver) if receiver else None
        if holder and assigned:
            definition = Definition(token, assigned, Role.FIELD, scope)
            homes[definition] = holder.binding(key)
            homes[definition].definitions.append(definition)
        elif holder:
            reads.append((holder, key, token))
        else:
            owner = _owner_of(scope)
            if owner and owner.role is Role.METHOD and key == key_of(tokens[owner.token]):
                homes[owner].occurrences.append(token)
    for holder, key, token in reads:
        if key in holder.bindings:
            holder.bindings[key].occurrences.append(token)
