"""The raid's scene."""

from shardkeep.ui.saga.scene.plain import PlainView


class RaidView(PlainView):
    pass
