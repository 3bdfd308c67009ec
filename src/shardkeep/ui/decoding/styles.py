"""Works out an SVG's CSS as a browser does, and writes it again in the terms that resvg reads.

resvg knows no variables, few selectors and only the older ways to write a colour, and it paints
black whatever it does not know. Only the child process imports this.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from coloraide import Color
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from shardkeep.ui.decoding.known_css import COLOURED, Restyling, needs_restyling

COLOUR_FUNCTIONS = {"rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"}
PAINTS = {
    word.lower(): word
    for word in ("none", "inherit", "currentColor", "context-fill", "context-stroke")
}
UNKNOWN_FUNCTIONS = {"calc", "min", "max", "clamp", "env", "color-mix"}
GROUPING_RULES = {"media", "supports", "layer", "container"}
OTHER_MEDIA = re.compile("dark|print|reduce|forced")  # for which a browser skips a rule too

Token = Any  # tinycss2 has no annotations
Variables = Mapping[str, str]


class Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


def restyle(root: Element) -> Restyling:
    """Move each element's whole style into its attributes, so the sheets can be emptied."""
    cascade = _Cascade(sheet.text or "" for sheet in root.iter("style"))
    elements = ElementWrapper.from_xml_root(root).iter_subtree()
    attributes = [cascade.changes_to(element) for element in elements]
    return Restyling(attributes, [*cascade.skipped, *cascade.variables_lost_by_use()])


class _Cascade:
    def __init__(self, sheets: Iterable[str]) -> None:
        self.skipped: dict[str, None] = {}
        self._matcher = Matcher()
        self._variables: dict[Element, Variables] = {}
        self._inherited: dict[str, Variables] = {}  # by id
        for sheet in sheets:
            for rule in tinycss2.parse_stylesheet(sheet):
                self._add_rule(rule)

    def changes_to(self, element: ElementWrapper) -> dict[str, str]:
        """An element's changed attributes; an empty one goes. Its parent must come first."""
        node, parent = element.etree_element, element.parent
        rules = [block for *_, pseudo, block in self._matcher.match(element) if not pseudo]
        is_styled = bool(rules) or needs_restyling(node)
        rules += [_declarations(node.get("style", ""))] if is_styled else []
        declared = sorted((it for rule in rules for it in rule), key=lambda it: it.is_important)
        inherited = self._variables[parent.etree_element] if parent else {}
        own = {name: value for name, value, _ in declared if name.startswith("--")}
        variables = {**inherited, **_resolved(own, inherited)} if own else inherited
        self._variables[node], self._inherited[node.get("id", "")] = variables, inherited
        if not is_styled:
            return {}

        style: dict[str, str] = {}
        for name, value, _ in declared:
            if name not in own and (computed := self._computed(name, value, variables)):
                style.pop(name, None)  # a shorthand and its parts keep their order
                style[name] = computed
        wanted = {
            name: self._computed(name, value, variables)
            for name, value in node.items()
            if name in COLOURED or value.startswith("var(")
        }
        wanted["style"] = ";".join(f"{name}:{value}" for name, value in style.items())
        return {name: value for name, value in wanted.items() if value != node.get(name, "")}

    def variables_lost_by_use(self) -> Iterator[str]:
        """What a `<use>` shows keeps the variables of the place where it is defined."""
        for node, variables in self._variables.items():
            if node.tag == "use":
                theirs = self._inherited.get(node.get("href", "")[1:], variables)
                yield from (f"{it} on <use>" for it in variables if variables[it] != theirs.get(it))

    def _add_rule(self, rule: Token) -> None:
        if rule.type == "at-rule" and rule.lower_at_keyword in GROUPING_RULES:
            if not OTHER_MEDIA.search(condition := tinycss2.serialize(rule.prelude)):
                self.skipped[f"@{rule.at_keyword}{condition}".strip()] = None
        elif rule.type == "qualified-rule":
            block = _declarations(tinycss2.serialize(rule.content))
            try:
                for selector in compile_selector_list(rule.prelude):
                    self._matcher.add_selector(selector, block)
            except SelectorError:
                self.skipped[tinycss2.serialize(rule.prelude).strip()] = None

    def _computed(self, name: str, value: str, variables: Variables) -> str:
        """A property's value for resvg, or empty to let an earlier or inherited value hold."""
        try:
            return _for_resvg(name in COLOURED, _substituted(value, variables))
        except ValueError:
            self.skipped[f"{name}: {value}"] = None
            return ""


@lru_cache(4096)
def _declarations(block: str) -> list[Declaration]:
    return [
        Declaration(
            it.name if it.name.startswith("--") else it.lower_name,
            tinycss2.serialize(it.value).strip(),
            it.important,
        )
        for it in tinycss2.parse_blocks_contents(block)
        if it.type == "declaration"
    ]


def _resolved(own: Variables, inherited: Variables) -> Variables:
    """An element's own variables, with `var()` filled in. One that cannot be is empty."""
    found, known = {}, {**inherited, **own}
    for name, value in own.items():
        try:
            found[name] = _substituted(value, {**known, name: ""})
        except ValueError:
            found[name] = ""
    return found


def _substituted(value: str, variables: Variables) -> str:
    """A value with `var()` filled in. Raises `ValueError` if one has no value or fallback."""
    if "var(" not in value.lower():
        return value
    return "".join(_substitute(token, variables) for token in _tokens(value))


def _substitute(token: Token, variables: Variables) -> str:
    if token.type != "function":
        return str(token.serialize())
    if token.lower_name != "var":
        return f"{token.name}({_substituted(tinycss2.serialize(token.arguments), variables)})"
    name, fallback = _split_at_comma(token.arguments)
    if not (value := variables.get(name) or fallback):
        raise ValueError(name)
    return _substituted(value, {**variables, name: ""})  # which ends a circle


@lru_cache(4096)
def _for_resvg(is_colour: bool, value: str) -> str:
    """A value with each colour in hex. Raises `ValueError` if resvg could not draw it."""
    return "".join(_token_for_resvg(is_colour, token) for token in _tokens(value)).strip()


def _token_for_resvg(is_colour: bool, token: Token) -> str:
    text: str = token.serialize()
    function = token.lower_name if token.type == "function" else None
    if token.type in ("whitespace", "url") or function == "url":
        return text
    if function == "icc-color":  # it follows the same colour in sRGB
        return ""
    if function == "light-dark":
        return _for_resvg(True, _split_at_comma(token.arguments)[0])
    if is_colour or function in COLOUR_FUNCTIONS:
        return PAINTS.get(text.lower()) or Color(text).convert("srgb").to_string(
            hex=True, fit="clip"
        )
    if function in UNKNOWN_FUNCTIONS:
        raise ValueError(function)
    if function:
        return f"{token.name}({_for_resvg(False, tinycss2.serialize(token.arguments))})"
    return text


def _tokens(value: str) -> list[Token]:
    return list(tinycss2.parse_component_value_list(value, skip_comments=True))


def _split_at_comma(tokens: list[Token]) -> tuple[str, str]:
    at = tokens.index(",") if "," in tokens else len(tokens)
    return tinycss2.serialize(tokens[:at]).strip(), tinycss2.serialize(tokens[at + 1 :]).strip()
