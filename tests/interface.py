"""Describes the public interface, a promise to a line, for comparison with interface.txt.

That file only grows: `python -m tests.interface` adds what is new to it, and removes nothing.
"""

import inspect
import json
import tomllib
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from pathlib import Path

import gymnasium
import msgspec
import typer

import shardkeep
import shardkeep.lab.envs
from shardkeep.campaigns import CAMPAIGNS, find_campaign
from shardkeep.cli.commands import commands
from shardkeep.engine.core.messages import Command, Event
from tests.campaigns.promises import message_types
from tests.campaigns.views import keys_seen

FILE = Path(__file__).with_suffix(".txt")
ROOT = Path(__file__).parents[1]
GAME_MEMBERS = ("outcome", "apply", "why_not", "legal_commands", "view", "dumps", "digest", "clone")


def pinned():
    return set(FILE.read_text("utf-8").splitlines())


def offered():
    lines = {*_python(), *_environments(), *_programs(), *_reports()}
    lines |= {*_flags(typer.main.get_command(commands), "cli shardkeep")}
    return lines | {f"{name} {line}" for name in CAMPAIGNS for line in _campaign(name)}


def _python():
    for name in shardkeep.__all__:
        export = getattr(shardkeep, name)
        yield f"python {name}"
        if inspect.isfunction(export):
            yield from _parameters(f"python {name}", export)
        elif issubclass(export, Exception):
            bases = (base for base in export.__mro__[1:] if base in (shardkeep.Error, Exception))
            yield from (f"python {name} is an {base.__name__}" for base in bases)
    for owner, names in ((shardkeep.Game, GAME_MEMBERS), (shardkeep.Bot, ["choose"])):
        for name, member in inspect.getmembers(owner):
            if name in names:
                title = f"python {owner.__name__}.{name}"
                yield f"{title} is a {type(member).__name__}"
                yield from _parameters(title, member) if callable(member) else ()


def _parameters(title, function):
    parameters = inspect.signature(function).parameters.values()
    for place, it in enumerate(it for it in parameters if it.name != "self"):
        if it.kind != it.VAR_KEYWORD:
            how = "by name" if it.kind == it.KEYWORD_ONLY else f"in place {place + 1}"
            default = "" if it.default is it.empty else f"={it.default!r}"
            yield f"{title} takes {it.name}{default} {how}"


def _campaign(name):
    campaign, game = find_campaign(name), shardkeep.new_game(name, 0)
    yield from (f"bot {bot}" for bot in campaign.bots)
    tables = getattr(game.run, "tables", game.run.content)
    yield from (f"mode {mode}" for mode in getattr(tables, "modes", [game.setup.mode]))
    yield from (f"world {world}" for world in getattr(tables, "worlds", ()))
    events = message_types(import_module(f"shardkeep.campaigns.{name}.events"), Event)
    for sort, types in (("command", game.command_types), ("event", events)):
        for tag, message in types.items():
            yield f"{sort} {tag}"
            for field in msgspec.structs.fields(message):
                is_optional = issubclass(message, Command) and not field.required
                yield f"{sort} {tag} {field.encode_name}" + f"={field.default!r}" * is_optional
    yield from (f"view {path}" for path in keys_seen(name))
    [result] = _printed("sim", name, "--runs", "1", "--max-steps", "1", "--json")["results"]
    yield from (f"result {key}" for key in result)


def _environments():
    for name, spec in gymnasium.registry.items():
        if spec.namespace == "Shardkeep":
            env, title = gymnasium.make(name).unwrapped, f"gymnasium {name}"
            yield f"{title} has {env.action_space.n} actions, and {spec.max_episode_steps} steps"
            boxes = getattr(env.observation_space, "spaces", {"all": env.observation_space})
            yield from (f"{title} observes {key} as {box.shape}" for key, box in boxes.items())
            for kind in type(env).__mro__:
                if kind.__module__.startswith("shardkeep"):
                    yield from _parameters(title, kind.__init__)


def _programs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    yield from (f"program {name}" for name in project["scripts"] | project["gui-scripts"])
    extras = project["optional-dependencies"].keys() - {"lint", "test"}
    yield from (f"extra {name}" for name in extras)


def _flags(command, title):
    yield title
    for place, it in enumerate(command.params):
        many = ", or several" * (it.multiple or it.nargs == -1)
        if it.param_type_name == "argument":
            yield f"{title} takes an argument in place {place + 1}{many}"
        else:
            value = "" if it.is_flag else f" with a value{many}"
            needed = ", and needs it" * it.required
            yield from (f"{title} {flag}{value}{needed}" for flag in it.opts)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _flags(subcommand, f"{title} {name}")


def _reports():
    mod = ROOT / "src/shardkeep/modding/starter"
    batch = _printed(
        "sim", "loop", "--runs", "1", "--max-steps", "1", "--jobs", "1", "--json", "--mod", mod
    )
    parts = {"": batch, "win_rate.": batch["win_rate"], "baseline.": batch["baseline"]}
    parts["difference.win_rate."] = batch["difference"]["win_rate"]
    yield from (f"json sim {path}{key}" for path, part in parts.items() for key in part)
    world = ROOT / "src/shardkeep/campaigns/loop/content/worlds/bloodfen.json"
    yield from (f"json check {key}" for key in _printed("check", "--json", world)[0])


def _printed(*arguments):
    with redirect_stdout(StringIO()) as output:
        commands([*map(str, arguments)], standalone_mode=False)
    return json.loads(output.getvalue())


if __name__ == "__main__":
    FILE.write_text("".join(f"{line}\n" for line in sorted(pinned() | offered())), "utf-8")
