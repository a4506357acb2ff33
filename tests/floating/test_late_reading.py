"""A slow program may tell its text only after several keys."""

from textnext_desktop.desktop.field import OtherField
from textnext_desktop.desktop.system import FieldView, Kind
from textnext_desktop.session.events import Change, Edit, Typed, TypingState


def test_redo_of_a_step_from_before_the_reading_deletes_nothing():
    deliveries = []
    field = OtherField(deliveries.append)
    field.sees_other_input = True
    for key in "a b":
        field.apply(Change(Typed(key), Edit(key), TypingState(), is_learnable=True))
    assert field.step(back=True)
    field.take_reading(FieldView(Kind.TEXT, "Dear Anna, a ", "and more"))
    deliveries.clear()
    field.step(back=False)
    assert [each.deletion for each in deliveries if each.deletion] == []
