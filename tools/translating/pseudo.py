"""A made-up language without one ASCII letter, in which any untranslated word stands out."""

import re
from string import ascii_letters

from babel.messages import Catalog

from shardkeep.text.catalogues import ARGUMENT, forms_of
from translating.extraction import template
from translating.po_files import entries

CODE = "qps"  # the usual code of a pseudo-language
LETTERS = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúʋŵχýžÁßÇĐÉƑĜĤÍĴĶĹΜÑÓÞǪŔŠŢÚѴŴΧÝŽ")  # noqa: RUF001


def disguised(english: str) -> str:
    parts = re.split(f"({ARGUMENT.pattern})", english)
    return "".join(it if index % 2 else it.translate(LETTERS) for index, it in enumerate(parts))


def catalogue() -> Catalog:
    made = Catalog()
    for message in entries(template()):
        forms = [disguised(form) for form in forms_of(message.id)]
        made.add(message.id, forms if message.pluralizable else forms[0], context=message.context)
    return made
