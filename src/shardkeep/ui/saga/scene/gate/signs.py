"""The pictures and words for what an enemy at the Gate plans, and for its statuses."""

from shardkeep.campaigns.keeper.view import Sign
from shardkeep.saga import view
from shardkeep.saga.combat.actions import HARMFUL
from shardkeep.saga.content.schema import Action
from shardkeep.saga.fields.gate_behaviours import OMENS
from shardkeep.saga.rules import offers
from shardkeep.saga.run import Run
from shardkeep.saga.text.captions import Caption, caption
from shardkeep.saga.text.cycles import Plan
from shardkeep.saga.text.keywords import glossary
from shardkeep.text import tr, tr_count
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.saga.hud.statuses import ICONS


def action_icon(action: Action) -> str:
    """That of the status that it gives, if it gives one."""
    of_status = (icon for status, icon in ICONS.items() if status == action)
    return next(of_status, appearance().omens[OMENS.get(action, "drain")])


def plan_sign(plan: Plan) -> Sign:
    """The omen only colours its number."""
    return Sign("drain" if plan.action in HARMFUL else "heal", plan.text, plan.amount, plan.unit)


def status_notes(run: Run, enemy: int) -> list[str]:
    words, held = glossary(run.rules), view.statuses(run.fighters[enemy])
    notes = [
        tr("{status} {amount}: {meaning}", status=it.name, amount=amount, meaning=it.meaning)
        for status, amount in held.items()
        if status != "stagger" and (it := words.get(status))
    ]
    if turns := held.get("stagger"):
        notes.append(
            tr_count(
                "It cannot be staggered again for {count} turn.",
                "It cannot be staggered again for {count} turns.",
                turns,
            )
        )
    if strain := held.get("strain"):
        poise = run.rules.statuses.poise[run.creature(enemy).rank]
        count = tr(
            "Staggers so far: {strain}. At {poise} it loses an attack.", strain=strain, poise=poise
        )
        notes.append(count)
    if "empower" in held:
        notes.append(tr("Its next blow deals {amount}% more.", amount=held["empower"]))
    return notes


def trophies(run: Run) -> dict[str, Caption]:
    """What each spared chief offers if he is slain tonight, by his kind."""
    lairs = ((run.content.card_of(it.kind).lair, offers.trophy(run, it.kind)) for it in run.lairs())
    return {lair.chief: caption(run, "trophy", prize) for lair, prize in lairs if lair and prize}
