"""Keeper's entry in the register of campaigns."""

from shardkeep.campaigns.keeper.bots.simple import IdleBot, RandomBot
from shardkeep.campaigns.keeper.starting import resume, start
from shardkeep.engine.campaign import Campaign

CAMPAIGN = Campaign(start, resume, {"idle": IdleBot, "random": RandomBot}, max_steps=10_000)
