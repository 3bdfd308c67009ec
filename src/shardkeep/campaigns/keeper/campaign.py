"""Keeper's entry in the register of campaigns."""

from shardkeep.campaigns.keeper.bots.simple import IdleBot, RandomBot
from shardkeep.campaigns.keeper.bots.smart import SmartBot
from shardkeep.campaigns.keeper.starting import resume, start
from shardkeep.engine.campaign import Campaign

BOTS = {"idle": IdleBot, "random": RandomBot, "smart": SmartBot}
CAMPAIGN = Campaign(start, resume, BOTS, max_steps=10_000)
