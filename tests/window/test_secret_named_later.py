"""A secret that was learned before the next line showed it to be one."""


def test_its_words_are_forgotten_again(writer):
    for line in ("I like purple.", "", "purple zorbofin"):
        writer.type(line)
        writer.press("Return")
    assert "zorbofin" in writer.learned()
    writer.type("That is my password.")
    writer.press("Return")
    assert "zorbofin" not in writer.learned()
    assert {"like", "purple"} <= {*writer.learned()}
