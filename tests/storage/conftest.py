import pytest


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "整数 呪文" / "save folder"
