"""Works the real interface with mouse and key events, a frame at a time, for tools and tests."""

from driver.base import FRAME, SCANCODES, Driver
from driver.keeper import KeeperDriver
from driver.loop import EditorDriver, LoopDriver
from driver.realms import RealmsDriver
from driver.saga import SagaDriver

__all__ = [
    "FRAME",
    "SCANCODES",
    "Driver",
    "EditorDriver",
    "KeeperDriver",
    "LoopDriver",
    "RealmsDriver",
    "SagaDriver",
]
