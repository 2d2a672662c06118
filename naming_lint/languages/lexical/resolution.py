"""Join what the walker saw into bindings, and turn the author's bindings into names."""

from collections import defaultdict

from naming_lint.languages.lexical.scopes import Binding, Definition, Scope
from naming_lint.languages.lexical.walker import Walker
from naming_lint.languages.source import Name, Role


def resolve(walker: Walker) -> dict[Name, Binding]:
    """Every name of the file, in source order."""
    _bind_uses(walker)
    scope_numbers: dict[Scope, int] = defaultdict(lambda: len(scope_numbers))
    bindings = {each.binding for each in walker.definitions if each.binding}
    names = {}
    for primary in sorted((each.primary for each in bindings), key=lambda each: each.token):
        binding = primary.binding
        assert binding
        if primary.role is None or any(each.role is None for each in binding.definitions):
            continue
        declared = [each.token for each in binding.definitions]
        binding.name = Name(
            primary.text,
            primary.role,
            primary.token,
            sorted([*declared, *(token for token, _ in binding.uses)]),
            sorted({*declared, *binding.values}),
            scope_numbers[binding.scope],
            binding.scope.routine,
            end=max(primary.end, primary.token + 1),
            summary=primary.summary,
        )
        names[binding.name] = binding
    _link_owners(walker, names)
    return names


def _bind_uses(walker: Walker) -> None:
    """Any `.method` inside that method refers to it: whoever renames one renames both."""
    tokens, offsets = walker.stream.tokens, walker.stream.offsets
    for token, scope, (suffix, value) in walker.references:
        if binding := scope.lookup(tokens[token] + suffix, offsets[token]):
            binding.uses.append((token, scope))
            if value:
                binding.values[token] = value
    for token, scope, (holder, suffix, value) in walker.members:
        binding = holder.bindings.get(tokens[token] + suffix) if holder else None
        if binding is None:
            owner = scope.enclosing_owner()
            is_own = owner and owner.role is Role.METHOD and owner.text == tokens[token]
            binding = owner.binding if owner and is_own else None
        if binding:
            binding.uses.append((token, None))
            if value:
                binding.values[token] = value


def _link_owners(walker: Walker, names: dict[Name, Binding]) -> None:
    stand_ins: dict[Definition, Name] = {}
    last_token = len(walker.stream.tokens) - 1

    def name_of(owner: Definition | None) -> Name | None:
        if owner is None or owner.role is None:
            return None
        if owner.binding and owner.binding.name:
            return owner.binding.name
        if owner not in stand_ins:
            token = max(min(owner.token, last_token), 0)
            stand_in = Name(owner.text, owner.role, token, [], [], -1, end=owner.end or token + 1)
            stand_in.parent = name_of(owner.home.enclosing_owner())
            stand_ins[owner] = stand_in
        return stand_ins[owner]

    def adopt(owner: Definition | None) -> None:
        body = owner.body if owner else None
        if body and body.routine and body.parent and body.parent.routine is None:
            body.routine.owner = name_of(owner)

    for name, binding in names.items():
        owner = binding.scope.enclosing_owner()
        name.parent = name_of(owner)
        for definition in (owner, *binding.definitions):
            adopt(definition)
