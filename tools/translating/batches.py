"""Messages as plain lines, so that they can be translated in batches without PO's syntax.

A line is a message's tag, a space and its words. `\\n` is a line break, ` || ` parts the forms of a
plural, and `\\s` is a space at either end. A line that starts with # is a comment.
"""

import re
from collections.abc import Iterable, Iterator
from hashlib import sha256

from babel.messages import Catalog, Message

from shardkeep.text.catalogues import faults_in, forms_of, plural_forms
from translating.po_files import entries, key_of

FORMS = " || "


def tag_of(message: Message) -> str:
    return sha256(repr(key_of(message)).encode()).hexdigest()[:7]


def listing(messages: Iterable[Message], *, with_translations: bool) -> Iterator[str]:
    file = None
    for message in messages:
        if file != (file := message.locations[0][0]):
            yield f"# {file}"
        about = message.auto_comments[0] if message.auto_comments else message.context
        english = _line(forms_of(message.id))
        yield f"{tag_of(message)} {english}" + (f"  «{about}»" if about else "")
        if with_translations:
            yield f"      = {_line(forms_of(message.string))}"


def merge(batch: str, catalogue: Catalog, code: str) -> Iterator[str]:
    """Take each sound line into the catalogue, and say what is wrong with the others."""
    tagged = {tag_of(message): message for message in entries(catalogue)}
    for line in map(str.strip, batch.split("\n")):
        if not line or line.startswith("#"):
            continue
        tag, _, words = line.partition(" ")
        if tag not in tagged:
            yield f"{tag}: no message has this tag"
            continue
        message, trial = tagged[tag], tagged[tag].clone()
        forms = [it.strip().replace(r"\n", "\n").replace(r"\s", " ") for it in words.split("||")]
        trial.string = tuple(forms) if message.pluralizable else forms[0]
        faults = list(faults_in(trial, plural_forms(code)))
        if len(forms) > 1 and not message.pluralizable:
            faults.append("it is not a plural")
        if faults:
            yield f"{tag} {_line(forms_of(message.id))}: {'; '.join(faults)}"
        else:
            message.string = trial.string


def _line(forms: list[str]) -> str:
    return FORMS.join(re.sub(r"^ | $", r"\\s", form.replace("\n", r"\n")) for form in forms)
