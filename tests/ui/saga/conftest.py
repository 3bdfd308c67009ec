import pytest
from driver import SagaDriver


@pytest.fixture
def driver(open_window):
    return open_window(kind=SagaDriver)
