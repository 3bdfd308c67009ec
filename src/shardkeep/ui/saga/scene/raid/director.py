"""Shows the events of a raid that Realms knows nothing of: waves, allies and the lair's fall."""

from shardkeep.campaigns.realms import events as realms_events
from shardkeep.campaigns.realms.space.shapes import Circle
from shardkeep.engine.core.messages import Event
from shardkeep.saga import events
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.rules.yard import lair_called_by
from shardkeep.saga.state import HERO
from shardkeep.saga.text.captions import tithe_note
from shardkeep.saga.text.descriptions import describe
from shardkeep.saga.text.sites import plan_words
from shardkeep.text import all_of, tr, tr_count
from shardkeep.text.punctuation import paragraph
from shardkeep.ui.art import palette
from shardkeep.ui.play.clips import IMPACT
from shardkeep.ui.realms.hud.banner import Banner
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects, trails
from shardkeep.ui.realms.scene.actors import (
    DYING_SECONDS,
    FLINCH_SECONDS,
    FOLLOW_THROUGH,
    Actor,
    Gesture,
)
from shardkeep.ui.realms.scene.boss_scenes import BossScenes
from shardkeep.ui.realms.scene.hit_effects import HEALED, TAKEN
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene.raid.buildings import COLLAPSE_SECONDS
from shardkeep.ui.saga.scene.raid.rousing import set_off
from shardkeep.ui.saga.scene.raid.stage import ArenaStage

APPEAR_SECONDS, CHIEF_BANNER_SECONDS, FALL_SECONDS = 0.6, 2.6, 1.2
ROUSE_FREEZE, TITHE_SECONDS = 0.14, 3.0
MOST_STREAMS = 2  # from one building at once; more would hide the fight
COLLAPSE_DELAY = 0.45  # while the camera finds the lair


class RaidDirector:
    def __init__(
        self,
        context: SagaContext,
        field: RaidField,
        clock: GameClock,
        stage: ArenaStage,
        banner: Banner,
        boss_scenes: BossScenes,
    ) -> None:
        self._ui, self._run, self._raid = context.ui, context.run, field.raid
        self._clock, self._stage, self._effects = clock, stage, stage.effects
        self._banner, self._boss_scenes = banner, boss_scenes
        self._roused: int | None = None  # the building, in this tick
        self._is_routed = False  # a wave has fled
        self._chiefs: list[Actor] = []  # that have emerged

    def show(self, event: Event) -> None:
        stage = self._stage
        match event:
            case realms_events.Ticked(tick):
                self._roused = None
                self._fire_volleys(tick)
            case events.WaveBegan(wave, waves) if wave < waves:
                self._ui.speaker.play("battle")
            case events.WaveEnded():
                self._ui.speaker.play("battle_won")
                words = tr("They flee!") if self._is_routed else tr("Wave cleared!")
                stage.say(HERO, words, palette.CREAM, 22, 1.6)
            case events.Emerged(target) if target in stage.actors:
                self._emerge(stage.actors[target])
            case events.RelicWielded(kind, keeper):
                self._show_tithe(kind, keeper)
            case events.Escaped():
                self._is_routed = True
            case events.Fired(_, owner, targets) if owner in stage.buildings.sites:
                self._work(owner, targets)
            case events.Roused(building):
                self._roused = building
                set_off(self._effects, stage.buildings.sites[building])
                self._clock.freeze(ROUSE_FREEZE)
                stage.camera.shake(10)
                self._ui.speaker.play("power_used")
            case events.SoldierJoined(soldier):
                stage.soldiers.add_new()
                if soldier in stage.soldiers.actors:
                    stage.soldiers.act(soldier, "appear", APPEAR_SECONDS)
                    self._ui.speaker.play("recruit")
            case events.SoldierStruck(soldier, target) if soldier in stage.soldiers.actors:
                stage.soldiers.act(soldier, "strike", FOLLOW_THROUGH, IMPACT)
                if foe := stage.actors.get(target):
                    actor = stage.soldiers.actors[soldier]
                    actor.is_flipped = foe.mob.x < actor.ally.x
            case events.SoldierHealthChanged() if event.soldier in stage.soldiers.actors:
                self._change_soldier(event)
            case events.RaidEnded("victory"):
                self._win()
            case events.Ended("lost"):
                self._clock.hold(FALL_SECONDS)

    def _fire_volleys(self, tick: int) -> None:
        for building in {volley.building for volley in self._raid.volleys if volley.fired == tick}:
            site = self._stage.buildings.sites[building]
            site.fired_at = self._effects.now
            self._effects.decorate(effects.sparks(-90, site.colour, 1.5), site.top, 0.2)
            self._ui.speaker.play("shoot")

    def _raise_dust(self, actor: Actor) -> None:
        dust = effects.puff(actor.stats.radius + 0.6, palette.VIOLET)
        self._effects.add(dust, (actor.mob.x, actor.mob.y), 0.5, on_ground=True)

    def _emerge(self, actor: Actor) -> None:
        self._raise_dust(actor)
        if not actor.stats.is_boss or (self._run.is_finale and self._chiefs):
            actor.gesture = Gesture("appear", self._clock.time, APPEAR_SECONDS)
            self._ui.speaker.play("spawn")
            return
        self._chiefs.append(actor)
        self._boss_scenes.introduce(actor)
        names = all_of([chief.name for chief in self._chiefs])
        self._banner.introduce(names, self._about(), CHIEF_BANNER_SECONDS)

    def _about(self) -> str:
        if self._run.content.raid_plan(self._raid.plan).chief_leads:
            return plan_words(self._run, self._raid.lairs)
        if len(self._chiefs) > 1:
            return tr("They make their last stand together.")
        chief = self._run.tables.creatures[self._chiefs[0].mob.kind]
        return describe(chief) or tr("The last wave has come.")

    def _show_tithe(self, kind: str, keeper: int) -> None:
        """Play stands still while the Keeper takes it up, so that the banner can be read."""
        run = self._run
        held = next(it for it in run.state.tithed if it.kind == kind)
        lines = [tithe_note(run, held).text]
        if lair := lair_called_by(run, kind):
            chief = run.tables.creatures[lair.chief].name
            words = tr(
                "{chief} comes. Until all have fallen, blows deal the Keeper less.", chief=chief
            )
            lines.append(words)
        if keeper in self._stage.actors:
            self._boss_scenes.introduce(self._stage.actors[keeper])
        self._clock.hold(TITHE_SECONDS)
        title = tr("The Keeper takes up your {relic}", relic=run.tables.relics[kind].name)
        self._banner.introduce(title, paragraph(lines), TITHE_SECONDS + 1.5)

    def _work(self, building: int, targets: list[int]) -> None:
        """A trap bites, a building serves the hero, or its aura reaches him."""
        site = self._stage.buildings.sites[building]
        if "step" in site.triggers:
            self._ui.speaker.play("trap")
            self._effects.decorate(effects.sparks(-90, palette.WHITE, 2), site.middle, 0.25)
        if "volley" not in site.triggers and targets:
            site.fired_at = self._effects.now
        for target in self._stage.actors.keys() & targets if "volley" in site.triggers else ():
            burst = effects.shockwave(0.8, site.colour)
            self._effects.decorate(burst, self._stage.above(target, 0), 0.2, on_ground=True)
        for target in targets[:MOST_STREAMS]:
            if target == HERO or (building == self._roused and target in self._stage.actors):
                x, y = self._stage.above(target, 1)
                stream = trails.stream((x - site.top[0], y - site.top[1]), site.colour)
                self._effects.add(stream, site.top, 0.45)

    def _change_soldier(self, event: events.SoldierHealthChanged) -> None:
        soldiers, soldier = self._stage.soldiers, event.soldier
        actor, (x, y) = soldiers.actors[soldier], soldiers.position(soldier)
        actor.health, actor.most = event.health, max(actor.most, event.health)
        text, colour = (HEALED, palette.LIME) if event.amount > 0 else (TAKEN, palette.SKY)
        self._effects.numbers.add(
            text, (x, y - 1.1), colour, 15, amount=abs(event.amount), owner=soldier
        )
        if not event.health:
            soldiers.act(soldier, "die", DYING_SECONDS)
            self._ui.speaker.play("ally_dies")
        elif event.amount < 0:
            soldiers.act(soldier, "flinch", FLINCH_SECONDS)

    def _win(self) -> None:
        """Each lair shudders into the ground. The yard has none."""
        stage, decorate, seconds = (
            self._stage,
            self._effects.decorate,
            COLLAPSE_DELAY + COLLAPSE_SECONDS,
        )
        lairs = [site for site in stage.buildings.sites.values() if site.is_target]
        stage.hero.cheer(seconds)
        self._ui.speaker.play("stage_clear")
        if not lairs:
            return
        self._clock.hold(seconds + 0.4)
        self._boss_scenes.pan_to(lairs[0].foot, seconds + 0.8)
        self._ui.speaker.play("lair_falls")
        stage.camera.shake(14)
        names = all_of([site.name for site in lairs])
        title = tr_count("{lairs} falls!", "{lairs} fall!", len(lairs), lairs=names)
        line = tr_count(
            "Its chief will not reach the Gate.",
            "Their chiefs will not reach the Gate.",
            len(lairs),
        )
        self._banner.introduce(title, line, seconds + 0.4)
        for site in lairs:
            is_calm = self._ui.settings.reduced_motion
            site.falls_at = self._effects.now + (-COLLAPSE_SECONDS if is_calm else COLLAPSE_DELAY)
            cracks = trails.crater(Circle(*site.foot, 3), palette.FIRE, 9)
            decorate(cracks, site.foot, seconds, COLLAPSE_DELAY, on_ground=True)
            for beat in range(5):
                dust = effects.puff(1.6 + beat * 0.25, palette.PARCHMENT, 12)
                decorate(dust, site.foot, 0.6, COLLAPSE_DELAY + beat * 0.28)
