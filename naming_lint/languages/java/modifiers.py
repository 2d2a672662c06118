"""What the keywords and annotations before a declaration say."""

from tree_sitter import Node

from naming_lint.languages.nodes import child_of_type, text_of

_PLAIN = frozenset(
    """@Nullable @NonNull @Nonnull @NotNull @SuppressWarnings @Deprecated @SafeVarargs @Test
    @VisibleForTesting @CanIgnoreReturnValue @CheckReturnValue @GuardedBy @SneakyThrows
    @Transactional""".split()
)
_NAMING = frozenset({"@Bean", "@FXML", "@JavascriptInterface"})
_MAPPING = tuple(
    "@Entity @Embeddable @Table @Document @Data @Json @Xml @ConfigurationProperties".split()
)


def modifiers_of(declaration: Node | None) -> set[str]:
    """Such as `private` and `@Override`."""
    modifiers = child_of_type(declaration, "modifiers")
    return {
        "@" + text_of(each.child_by_field_name("name")).rpartition(".")[2]
        if each.type.endswith("annotation")
        else each.type
        for each in (modifiers.children if modifiers else ())
    }


def may_be_read(modifiers: set[str]) -> bool:
    """Whether a framework may go by the declared name."""
    return any(each.startswith("@") for each in modifiers - _PLAIN)


def is_read(modifiers: set[str]) -> bool:
    """Whether a framework is known to go by the declared name."""
    return not modifiers.isdisjoint(_NAMING)


def maps_fields(modifiers: set[str]) -> bool:
    """Whether a class's fields may be keys or columns."""
    return any(each.startswith(_MAPPING) for each in modifiers)
