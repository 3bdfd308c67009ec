"""The log's sentences."""

import inspect
import re

from shardkeep.campaigns.keeper.text import narration


def test_no_name_is_followed_by_a_verb_that_a_plural_name_would_not_suit():
    after_a_name = re.compile(r'"\{(?:name|cause)\} (?:now )?[a-z]+s\b.*')
    assert after_a_name.search('tr("{cause} hits you.")')
    assert after_a_name.findall(inspect.getsource(narration)) == []
