"""Loop's entry in the register of campaigns."""

from shardkeep.campaigns.loop.bots.simple import IdleBot, RandomBot
from shardkeep.campaigns.loop.bots.smart import SmartBot
from shardkeep.campaigns.loop.starting import resume, start
from shardkeep.engine.campaign import Campaign

BOTS = {"idle": IdleBot, "random": RandomBot, "smart": SmartBot}
CAMPAIGN = Campaign(start, resume, BOTS, max_steps=50_000)
