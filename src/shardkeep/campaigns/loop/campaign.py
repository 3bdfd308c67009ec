"""Loop's entry in the register of campaigns."""

from shardkeep.campaigns.loop.bots.simple import IdleBot, RandomBot
from shardkeep.campaigns.loop.starting import resume, start
from shardkeep.engine.campaign import Campaign

CAMPAIGN = Campaign(start, resume, {"idle": IdleBot, "random": RandomBot}, max_steps=50_000)
