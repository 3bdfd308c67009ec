"""Realms' entry in the register of campaigns."""

from shardkeep.campaigns.realms.bots.simple import IdleBot, RandomBot
from shardkeep.campaigns.realms.bots.smart import SmartBot
from shardkeep.campaigns.realms.starting import resume, start
from shardkeep.engine.campaign import Campaign

BOTS = {"idle": IdleBot, "random": RandomBot, "smart": SmartBot}
CAMPAIGN = Campaign(start, resume, BOTS, max_steps=720_000, runs=4)  # steps for 200 minutes
