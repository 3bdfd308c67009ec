"""The pictures and words for what an enemy at the Gate plans, and for its trophy."""

from shardkeep.campaigns.keeper.text.narration import stakes_text
from shardkeep.campaigns.keeper.view import BattleView, Sign
from shardkeep.saga.combat.actions import HARMFUL
from shardkeep.saga.content.schema import Action
from shardkeep.saga.fields.gate_behaviours import OMENS
from shardkeep.saga.rules import night, offers
from shardkeep.saga.run import Run
from shardkeep.saga.text.captions import Caption, caption
from shardkeep.saga.text.cycles import Plan
from shardkeep.text import tr
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.saga.hud.statuses import ICONS


def action_icon(action: Action) -> str:
    """An action's icon, which is that of the status it gives, if it gives one."""
    if action == "scale":
        return "target"
    of_status = (icon for status, icon in ICONS.items() if status == action)
    return next(of_status, appearance().omens[OMENS.get(action, "drain")])


def plan_sign(plan: Plan) -> Sign:
    """The sign for an enemy's plan. Its omen only colours the number."""
    return Sign("drain" if plan.action in HARMFUL else "heal", plan.text, plan.amount, plan.unit)


def loses_turn(run: Run, enemy: int) -> bool:
    """Whether a stagger has taken away the move that it was about to make."""
    body = night.field_of(run).ruleset.find_enemy(enemy)
    return bool(run.fighters[enemy].staggered and body and body.intent and not body.intent.moves)


def is_acting(run: Run, enemy: int) -> bool:
    """Whether it will make its next move, as it does once a stagger has cost it one."""
    fighter = run.fighters[enemy]
    return not (loses_turn(run, enemy) or fighter.misses_turn or fighter.trance)


def is_optional(view: BattleView) -> bool:
    """Whether a mini-game can save no health, and so is played only for the riposte."""
    return view.least_incoming == view.incoming.total


def stakes(view: BattleView) -> str:
    """What a mini-game is played for. Where it can lessen no damage, that is the riposte."""
    if not (total := view.incoming.total):
        return tr("This blow cannot hurt you. Defend perfectly to strike back!")
    if is_optional(view):
        return tr("You lose {damage} anyway. Defend perfectly to strike back!", damage=total)
    return stakes_text(view)


def trophies(run: Run) -> dict[str, Caption]:
    """What each spared chief offers if he is slain tonight, by his kind."""
    lairs = ((run.content.card_of(it.kind).lair, offers.trophy(run, it.kind)) for it in run.lairs())
    return {lair.chief: caption(run, "trophy", prize) for lair, prize in lairs if lair and prize}
