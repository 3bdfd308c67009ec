"""The road's scene."""

from shardkeep.ui.saga.scene.plain import PlainView


class RoadView(PlainView):
    pass
