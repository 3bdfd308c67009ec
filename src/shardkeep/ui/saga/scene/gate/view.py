"""The gate's scene."""

from shardkeep.ui.saga.scene.plain import PlainView


class GateView(PlainView):
    pass
