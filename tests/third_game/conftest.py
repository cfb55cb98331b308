from tests.ui.conftest import launch  # noqa: F401
