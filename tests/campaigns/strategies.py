"""Hypothesis settings and strategies for the campaigns' property tests."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st


def examples(count):
    """The same examples on every run, however slow the machine."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def json_values(*words):
    """Any JSON value, often made of these words."""
    text = st.sampled_from([*words, "\ud800", ""]) | st.text(max_size=4)
    scalars = st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | text
    return st.recursive(
        scalars,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
        max_leaves=5,
    )


def commands_like(fields_by_type, *words):
    """Any JSON value, or a command of a real type with anything at all in its fields."""
    values = json_values(*words, *fields_by_type, "type")
    return values | st.one_of(
        st.fixed_dictionaries(
            {"type": st.just(name)} | dict.fromkeys(fields, values), optional={"extra": values}
        )
        for name, fields in fields_by_type.items()
    )
