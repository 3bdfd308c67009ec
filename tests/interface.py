"""Lists what the manual promises and the code offers, a line each, as interface.txt pins it.

A name, key or flag that its page of the manual does not show is private, and is left out.
`python -m tests.interface` rewrites the file, unless the code has lost something that it pins.
"""

import inspect
import json
import re
import sys
import tomllib
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from io import StringIO
from pathlib import Path

import gymnasium
import msgspec
import typer

import shardkeep
import shardkeep.lab.envs
from shardkeep.campaigns import CAMPAIGNS, find_campaign, package_of
from shardkeep.cli.commands import commands
from shardkeep.engine.core.messages import Event
from shardkeep.modding.mod_check import find_inspector
from shardkeep.storage.settings import Settings
from tests.campaigns.engine_checks import message_types
from tests.campaigns.views import keys_seen

FILE = Path(__file__).with_suffix(".txt")
ROOT = Path(__file__).parents[1]
VIEWS = {name: f"{name.title()}'s view" for name in CAMPAIGNS} | {"realms": "Realms' view"}
ENV_METHODS = {"action_masks", "action_for", "command_for"}
# Of each game that is played for its events. Saga's own are published as they are declared.
STEPS = {"saga": 0, "loop": 1500, "realms": 3000, "keeper": 1500}


def pinned():
    return set(FILE.read_text("utf-8").splitlines())


def offered():
    """Each line that is true of the code, and whether the manual shows what it names."""
    lines = dict([*_python(), *_environments(), *_programs(), *_reports(), *_settings()])
    lines |= dict(_flags(typer.main.get_command(commands), "cli shardkeep"))
    for name in CAMPAIGNS:
        lines |= {f"{name} {line}": is_shown for line, is_shown in _campaign(name)}
    return lines


def documented(lines):
    return {line for line, is_shown in lines.items() if is_shown}


@cache
def page(name, section=None):
    text = (ROOT / name).read_text("utf-8")
    return text.split(f"\n## {section}\n")[1].split("\n## ")[0] if section else text


@cache
def names_in(text):
    """The words and flags that are set as code. Each part of `hero.bag` counts."""
    return set(re.findall(r"[-\w]+", " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", text))))


def documented_messages(campaign, sort):
    """The fields of each command or event, by its type, as docs/api.md lists them."""
    table = page("docs/api.md", f"{campaign.title()} {sort}s")
    rows = re.findall(r"(?m)^\| `(\w+)` \|([^|]*)\|", table)
    return {name: names_in(fields) for name, fields in rows if name != "type"}


@cache
def offered_messages(campaign, sort):
    """The same from the code. `apply` may add fields to an event or hide some, so bots play too."""
    types = find_campaign(campaign).game_type.command_types
    if sort == "event":
        types = message_types(import_module(f"{package_of(campaign)}.events"), Event)
    declared = {tag: set(message.__struct_encode_fields__) for tag, message in types.items()}
    return declared | _published_events(campaign) if sort == "event" else declared


def _published_events(campaign):
    seen = {}
    for name in ("smart", "random"):
        game, bot = shardkeep.new_game(campaign, 0), shardkeep.new_bot(campaign, name)
        for _ in range(STEPS[campaign]):
            for event in [] if game.outcome else game.apply(bot.choose(game)):
                seen[event["type"]] = event.keys() - {"type"}
    return seen


def _python():
    shown = names_in(page("docs/api.md"))
    for name in shardkeep.__all__:
        export = getattr(shardkeep, name)
        yield f"python {name}", name in shown
        if inspect.isfunction(export):
            yield from _parameters(f"python {name}", export, shown)
        elif issubclass(export, Exception):
            bases = (base for base in export.__mro__[1:] if base in (shardkeep.Error, Exception))
            yield from ((f"python {name} is an {base.__name__}", name in shown) for base in bases)
    members = re.findall(r"(?m)^\| `(\w+)", page("docs/api.md", "Game"))
    for owner, names in ((shardkeep.Game, members), (shardkeep.Bot, ["choose"])):
        for name in names:
            title, member = f"python {owner.__name__}.{name}", getattr(owner, name)
            yield f"{title} is a {type(member).__name__}", True
            yield from _parameters(title, member, shown) if callable(member) else ()


def _parameters(title, function, shown):
    parameters = inspect.signature(function).parameters.values()
    for place, it in enumerate(it for it in parameters if it.name != "self"):
        if it.kind != it.VAR_KEYWORD:
            how = "by name" if it.kind == it.KEYWORD_ONLY else f"in place {place + 1}"
            default = "" if it.default is it.empty else f"={it.default!r}"
            yield f"{title} takes {it.name}{default} {how}", it.name in shown


def _named(sort, names, text):
    for name in names:
        yield f"{sort} {name}", set(name.split(".")) <= names_in(text)


def _campaign(name):
    campaign, api = find_campaign(name), page("docs/api.md")
    content = campaign.load([])
    yield from _named("bot", campaign.bots, api)
    yield from _named("mode", campaign.modes(content), api)
    yield from _named("world", getattr(content, "worlds", ()), page("docs/playing.md"))
    yield from _named("table", find_inspector(name).tables, page("docs/modding.md"))
    yield from _view(name)
    [result] = _printed("sim", name, "--runs", "1", "--max-steps", "1", "--json")["results"]
    yield from _named("result", result, page("docs/simulation.md", "JSON"))
    for sort in ("command", "event"):
        shown = documented_messages(name, sort)
        for tag, fields in offered_messages(name, sort).items():
            yield f"{sort} {tag}", tag in shown
            defaults = _defaults(campaign.game_type.command_types[tag]) if sort == "command" else {}
            for field in fields:
                yield f"{sort} {tag} {field}{defaults.get(field, '')}", field in shown.get(tag, ())


def _view(campaign):
    """A view's page may say that a key holds the fields of some event."""
    shown = names_in(page("docs/api.md", VIEWS[campaign]))
    events = documented_messages(campaign, "event")
    shown = shown.union(*(fields for tag, fields in events.items() if tag in shown))
    return ((f"view {path}", set(path.split(".")) <= shown) for path in keys_seen(campaign))


def _defaults(command):
    optional = (field for field in msgspec.structs.fields(command) if not field.required)
    return {field.encode_name: f"={field.default!r}" for field in optional}


def _environments():
    manual = page("docs/gymnasium.md")
    yield from _named("gymnasium offers", shardkeep.lab.envs.__all__, manual)
    for name, spec in gymnasium.registry.items():
        if spec.namespace == "Shardkeep":
            env, title = gymnasium.make(name).unwrapped, f"gymnasium {name}"
            is_shown = name.removeprefix("Shardkeep/") in names_in(manual)
            size = f"{env.action_space.n} actions, and {spec.max_episode_steps} steps"
            yield f"{title} has {size}", is_shown
            yield from _named(f"{title} has", ENV_METHODS & {*dir(env)}, manual)
            yield from _named(f"{title} has in info", env.reset(seed=0)[1], manual)
            if isinstance(space := env.observation_space, gymnasium.spaces.Dict):
                for key, box in space.items():
                    yield f"{title} observes {key} as {box.shape}", key in names_in(manual)
            else:
                yield f"{title} observes {space.shape}", is_shown
            for kind in type(env).__mro__:
                if kind.__module__.startswith("shardkeep"):
                    yield from _parameters(title, kind.__init__, names_in(manual))


def _programs():
    project = tomllib.loads(page("pyproject.toml"))["project"]
    yield from _named("program", project["scripts"] | project["gui-scripts"], page("README.md"))
    extras = project["optional-dependencies"].keys() - {"lint", "test"}
    yield from _named("extra", extras, page("docs/gymnasium.md") + page("docs/simulation.md"))


def _settings():
    yield from _named("setting", Settings.__struct_fields__, page("docs/files.md", "Settings"))


def usage_of(command):
    """The words of a command's entry in the manual's list, such as that of `shardkeep sim`."""
    listing = page("docs/playing.md", "The command line").split("```")[1]
    entry = re.search(rf"(?m)^{command} .*(\n .*)*", listing)
    return set(re.findall(r"[-\w]+", entry[0] if entry else ""))


def _flags(command, title):
    usage = usage_of(title.removeprefix("cli "))
    yield title, bool(usage)
    for place, it in enumerate(command.params):
        many = ", or several" if it.multiple or it.nargs == -1 else ""
        if it.param_type_name == "argument":
            yield f"{title} takes an argument in place {place + 1}{many}", bool(usage)
        else:
            value = "" if it.is_flag else f" with a value{many}"
            needed = ", and needs it" if it.required else ""
            yield from ((f"{title} {flag}{value}{needed}", flag in usage) for flag in it.opts)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _flags(subcommand, f"{title} {name}")


def _reports():
    mod = ROOT / "src/shardkeep/modding/starter"
    batch = _printed(
        "sim", "loop", "--runs", "1", "--max-steps", "1", "--jobs", "1", "--json", "--mod", mod
    )
    parts = {"": batch, "win_rate.": batch["win_rate"], "baseline.": batch["baseline"]}
    parts["difference.win_rate."] = batch["difference"]["win_rate"]
    keys = (f"{path}{key}" for path, part in parts.items() for key in part)
    yield from _named("json sim", keys, page("docs/simulation.md", "JSON"))
    picks = _printed("sim", "saga", "--runs", "1", "--max-steps", "1", "--json")["picks"]["relic"]
    keys = ["picks", *(f"picks.relic.{key}" for key in next(iter(picks.values())))]
    yield from _named("json sim", keys, page("docs/simulation.md", "JSON"))
    world = ROOT / "src/shardkeep/campaigns/loop/content/worlds/bloodfen.json"
    [report] = _printed("check", "--json", world)
    yield from _named("json check", report, page("docs/playing.md", "The command line"))


def _printed(*arguments):
    with redirect_stdout(StringIO()) as output:
        commands([*map(str, arguments)], standalone_mode=False)
    return json.loads(output.getvalue())


if __name__ == "__main__":
    lines = offered()
    if lost := sorted(pinned() - lines.keys()):
        sys.exit("\n".join(["The code no longer offers:", *lost]))
    FILE.write_text("".join(f"{line}\n" for line in sorted(documented(lines))), "utf-8")
