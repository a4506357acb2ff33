from .test_learning import Words


def test_the_words_dialog_names_its_language_and_lists_only_that(open_window, foreign_models):
    writer = open_window(model=foreign_models["fr"])
    writer.window.session.worker.submit(lambda assistant: assistant.learn("héron"))
    writer.window.session.load(foreign_models["de"])
    writer.window.session.worker.submit(lambda assistant: assistant.learn("Reiher"))
    words = Words(writer)
    assert words.rows(words.dialog.learned) == ["Reiher"]
    assert words.dialog.windowTitle() == "Words · Deutsch"
    words.close()
