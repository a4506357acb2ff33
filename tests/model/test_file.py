import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.model.file import ModelError, encode_model, read_model


def test_reading_and_writing_again_changes_nothing(small_model):
    assert encode_model(read_model(small_model)) == small_model.read_bytes()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "truncated"),
        (lambda data: data[:10], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: data + b"\n", "damaged"),
        (lambda data: data[:8] + struct.pack("<I", 99) + data[12:], "newer"),
        (lambda data: b"Dear Anna, this is a letter.", "not a TextNext model"),
    ],
)
def test_each_kind_of_bad_file_has_its_own_message(small_model, tmp_path, damage, cause):
    path = tmp_path / "bad.tnm"
    path.write_bytes(damage(small_model.read_bytes()))
    with pytest.raises(ModelError) as raised:
        read_model(path)
    assert str(path) in str(raised.value)
    assert cause in str(raised.value).replace(str(path), "")


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(ModelError, match="is missing"):
        read_model(tmp_path / "none.tnm")
    with pytest.raises(ModelError, match="cannot be read"):
        read_model(tmp_path)


@given(place=st.floats(0, 1, exclude_max=True), bit=st.integers(0, 7))
def test_any_flipped_bit_is_noticed(small_model, tmp_path_factory, place, bit):
    data = bytearray(small_model.read_bytes())
    data[int(place * len(data))] ^= 1 << bit
    path = tmp_path_factory.getbasetemp() / "flipped.tnm"
    path.write_bytes(data)
    with pytest.raises(ModelError):
        read_model(path)
