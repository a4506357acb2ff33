import pytest

from textnext_desktop.text.blocklist import Blocklist

BLOCKLIST = Blocklist(["darn", "heck*", "*frick*", "rotten egg"])


@pytest.mark.parametrize(
    "text", ["darn", "DARN", "darn's", "heckin", "unfrickly", "a rotten egg", "rotten - egg"]
)
def test_blocked(text):
    *earlier, word = text.split()
    assert BLOCKLIST.blocks(earlier, word)


@pytest.mark.parametrize(
    "text", ["darning", "check", "egg", "rotten", "rotten eggplant", "darn it", "rotten , egg"]
)
def test_not_blocked(text):
    *earlier, word = text.split()
    assert not BLOCKLIST.blocks(earlier, word)


def test_an_empty_list_blocks_nothing():
    assert not Blocklist([]).blocks([], "darn")
