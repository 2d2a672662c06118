"""One walk over LibCST's tree that notes every identifier and the namespace it stands in.

LibCST's own scope analysis misplaces `:=` in comprehensions, `match` captures and a `nonlocal`
that skips a function, so only its tree and its positions are used.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider

from naming_lint.rename.bindings import Block, Namespace, Occurrence, Use, identifier, resolve
from naming_lint.rename.reflection import Reflection


class Survey:
    def __init__(self, text: str) -> None:
        module = cst.parse_module(text)
        self._positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
        self._occurrences: list[Occurrence] = []
        self._shown_by: str | None = None
        self._in_annotation = False
        self._annotations_are_text = False
        self.labels: list[Occurrence] = []
        """Attributes and keywords: identifiers that are not looked up in any namespace."""
        self.reflection = Reflection()
        self._visit(module, Namespace(Block.MODULE, None))
        self.variables = resolve(self._occurrences)
        self.reflection.note_variables(self.variables)

    def _visit(self, node: cst.CSTNode, here: Namespace) -> None:
        match node:
            case cst.Name():
                self._note(node, here, Use.READ)
            case cst.Attribute():
                self._visit(node.value, here)
                self._label(node.attr, here, Use.ATTRIBUTE)
                self.reflection.note_attribute(node, here, self._line(node.attr))
            case (
                cst.Arg(keyword=cst.Name() as keyword, value=value)
                | cst.MatchKeywordElement(key=keyword, pattern=value)
            ):
                self._label(keyword, here, Use.KEYWORD)
                self._visit(value, here)
            case cst.Call():
                start = self._positions[node.func].start
                self.reflection.note_call(node, here, start.line, start.column + 1)
                self._visit_children(node, here)
            case cst.Expr(value=cst.SimpleString()):
                pass  # A docstring is prose.
            case (
                cst.SimpleString(raw_value=text)
                | cst.FormattedStringText(value=text)
                | cst.TemplatedStringText(value=text)
            ):
                self.reflection.note_string(text, here, self._line(node), self._in_annotation)
            case cst.FormattedStringExpression(equal=cst.AssignEqual()):
                with self._showing("an f-string with `=`"):
                    self._visit(node.expression, here)
                self._visit_children(node, here, but=node.expression)
            case cst.TemplatedStringExpression():
                with self._showing("a t-string"):
                    self._visit(node.expression, here)
                self._visit_children(node, here, but=node.expression)
            case cst.FunctionDef():
                self._visit_function(node, here)
            case cst.Lambda():
                self._visit(node.body, self._open_function(node.params, here, here))
            case cst.ClassDef():
                self._visit_class(node, here)
            case cst.TypeAlias():
                self._bind(node.name, here, Use.TYPE)
                self._visit(node.value, self._open_type_parameters(node.type_parameters, here))
            case cst.BaseComp():
                self._visit_comprehension(node, here)
            case cst.Import() | cst.ImportFrom():
                self._visit_import(node, here)
            case cst.Global() | cst.Nonlocal():
                declared = here.globals if isinstance(node, cst.Global) else here.nonlocals
                declared.update(identifier(item.name.value) for item in node.names)
                self._visit_children(node, here)
            case cst.AnnAssign():
                self._assign(node.target, here)
                self._visit_annotation(node.annotation, here, here.block is not Block.FUNCTION)
                if node.value:
                    self._visit(node.value, here)
            case (
                cst.AssignTarget(target=target)
                | cst.AugAssign(target=target)
                | cst.NamedExpr(target=target)
                | cst.For(target=target)
                | cst.Del(target=target)
                | cst.AsName(name=target)
                | cst.MatchAs(name=cst.Name() as target)
                | cst.MatchStar(name=cst.Name() as target)
                | cst.MatchMapping(rest=cst.Name() as target)
            ):
                self._assign(target, here, here.outside_comprehensions())
                self._visit_children(node, here, but=target)
            case _:
                self._visit_children(node, here)

    def _visit_children(
        self, node: cst.CSTNode, here: Namespace, but: cst.CSTNode | None = None
    ) -> None:
        for child in node.children:
            if child is not but:
                self._visit(child, here)

    def _visit_function(self, node: cst.FunctionDef, here: Namespace) -> None:
        header = self._open_definition(node, here, Use.FUNCTION)
        self._visit_annotation(node.returns, header)
        self._visit(node.body, self._open_function(node.params, here, header))

    def _visit_class(self, node: cst.ClassDef, here: Namespace) -> None:
        header = self._open_definition(node, here, Use.CLASS)
        for argument in (*node.bases, *node.keywords):
            self._visit(argument, header)
        self._visit(node.body, Namespace(Block.CLASS, header))

    def _open_definition(
        self, node: cst.FunctionDef | cst.ClassDef, here: Namespace, use: Use
    ) -> Namespace:
        for decorator in node.decorators:
            self._visit(decorator, here)
        self._bind(node.name, here, use)
        return self._open_type_parameters(node.type_parameters, here)

    def _open_type_parameters(self, node: cst.TypeParameters | None, here: Namespace) -> Namespace:
        if node is None:
            return here
        header = Namespace(Block.TYPE_PARAMETERS, here)
        for parameter in node.params:
            self._bind(parameter.param.name, header, Use.TYPE)
            self._visit_children(parameter.param, header, but=parameter.param.name)
            self._visit_children(parameter, header, but=parameter.param)
        return header

    def _open_function(self, node: cst.Parameters, here: Namespace, header: Namespace) -> Namespace:
        body = Namespace(Block.FUNCTION, header)
        for parameter in node.children:
            if isinstance(parameter, cst.Param):
                self._bind(parameter.name, body, Use.PARAMETER)
                self._visit_annotation(parameter.annotation, header)
                if parameter.default:
                    self._visit(parameter.default, here)
        return body

    def _visit_comprehension(self, node: cst.BaseComp, here: Namespace) -> None:
        inside = Namespace(Block.COMPREHENSION, here)
        clause: cst.CompFor | None = node.for_in
        while clause:
            self._assign(clause.target, inside)
            self._visit(clause.iter, here if clause is node.for_in else inside)
            for condition in clause.ifs:
                self._visit(condition, inside)
            clause = clause.inner_for_in
        self._visit_children(node, inside, but=node.for_in)

    def _visit_import(self, node: cst.Import | cst.ImportFrom, here: Namespace) -> None:
        if isinstance(node.names, cst.ImportStar):
            return
        for alias in node.names:
            match node, alias.name:
                case cst.ImportFrom(module=cst.Name("__future__")), cst.Name("annotations"):
                    self._annotations_are_text = True
            if alias.asname:
                self._visit(alias.asname, here)
                self.reflection.note_alias(alias)
                continue
            package: cst.BaseExpression = alias.name
            while isinstance(package, cst.Attribute):
                package = package.value
            self._bind(cst.ensure_type(package, cst.Name), here, Use.IMPORT)

    def _visit_annotation(
        self, node: cst.Annotation | None, here: Namespace, is_stored: bool = True
    ) -> None:
        if node is None:
            return
        self._in_annotation = True
        is_text = is_stored and self._annotations_are_text
        with self._showing("an annotation that is kept as text" if is_text else None):
            self._visit(node, here)
        self._in_annotation = False

    @contextmanager
    def _showing(self, construct: str | None) -> Iterator[None]:
        before = self._shown_by
        self._shown_by = construct or before
        yield
        self._shown_by = before

    def _assign(self, target: cst.CSTNode, here: Namespace, home: Namespace | None = None) -> None:
        match target:
            case cst.Name():
                self._bind(target, here, Use.ASSIGNMENT, home)
            case cst.Tuple() | cst.List():
                for element in target.elements:
                    self._assign(element.value, here, home)
            case cst.Attribute():
                self._visit(target.value, here)
                self._label(target.attr, here, Use.FIELD)
            case _:
                self._visit(target, here)

    def _bind(
        self, node: cst.Name, here: Namespace, use: Use, home: Namespace | None = None
    ) -> None:
        (home or here).bound.add(identifier(node.value))
        self._note(node, here, use)

    def _note(self, node: cst.Name, here: Namespace, use: Use) -> None:
        self._occurrences.append(self._occurrence(node, here, use))

    def _label(self, node: cst.Name, here: Namespace, use: Use) -> None:
        self.labels.append(self._occurrence(node, here, use))

    def _occurrence(self, node: cst.Name, here: Namespace, use: Use) -> Occurrence:
        start = self._positions[node].start
        return Occurrence(node.value, start.line, start.column + 1, use, here, self._shown_by)

    def _line(self, node: cst.CSTNode) -> int:
        return self._positions[node].start.line
