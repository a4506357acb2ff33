"""A secret that is said in a line of its own."""

OTHER_LINES = ("Can you type it in for me", "Thanks a lot", "That was kind", "Good", "See you")


def test_a_secret_is_not_offered_when_the_line_that_announced_it_grows_old(talker):
    talker.say("My password is")
    talker.say("zorbofin")
    for line in OTHER_LINES:
        talker.say(line)
        talker.type("A zorb")
        assert "zorbofin" not in talker.labels
        talker.click("Clear")
    assert talker.editor.earlier.splitlines() == [*OTHER_LINES[-4:]]


def test_a_secret_that_is_said_word_by_word_is_not_kept(talker):
    words = ["heron", "maple", "quartz", "violin", "tundra", "walnut", "ember"]
    for line in ("My recovery phrase is", *words):
        talker.say(line)
    assert {*talker.learned(), *talker.history()}.isdisjoint(words)


def test_the_words_of_a_secret_go_when_the_next_line_names_it(talker):
    talker.say("I like purple.")
    talker.say("purple zorbofin")
    assert "zorbofin" in talker.learned()
    talker.say("That is my password")
    assert "zorbofin" not in talker.learned()
    assert "purple" in talker.learned()
    assert "I like purple." in talker.history()


def test_quick_phrases_do_not_part_a_secret_from_the_line_that_announced_it(talker):
    talker.say("My password is")
    for phrase in ("Wait, I am typing.", "Yes."):
        talker.click(phrase)
        talker.heard()
    talker.say("zorbofin")
    assert "zorbofin" not in {*talker.learned(), *talker.history()}
