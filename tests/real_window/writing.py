"""Writing a text in the real window, as a person who takes every fitting suggestion."""

import re
import time


def write(window, text, type_character, accept):
    """Returns how many words were accepted."""
    state, accepted = window.state(), 0
    while (written := state["text"].rstrip(" ")) != text:
        done = len(state["text"]) if text.startswith(state["text"]) else len(written)
        assert text.startswith(written)
        word = next((m for m in re.finditer(r"[\w']+", text) if m.start() <= done < m.end()), None)
        if word and word[0] in state["labels"]:
            accept(state, state["labels"].index(word[0]))
            accepted += 1
        else:
            # A no-break space comes with the mark that follows it.
            type_character(state, text[done:].lstrip("\u00a0")[0])
        state = window.once(lambda now, before=state["text"]: now["text"] != before)
    return accepted


def by_hotkeys(desktop, window, text):
    return write(
        window,
        text,
        lambda _, character: desktop.type(character),
        lambda _, place: desktop.press(f"F{place + 1}"),
    )


def by_mouse(desktop, window, text):
    last = None

    def click(state, name):
        nonlocal last
        place = place_of(state, name)
        if place == last and place in state["suggestions"]:
            time.sleep(0.5)  # any sooner would be a double click
        desktop.click(last := place)

    return by_buttons(window, text, click)


def place_of(state, name):
    """A name, or the number of a suggestion."""
    return state["suggestions" if isinstance(name, int) else "keys"][name]


def by_buttons(window, text, press):
    def press_character(state, character):
        name = {" ": "Space", "\n": "Enter"}.get(character, character)
        for switch in ("Shift", "Digits and symbols") * 2:
            if name in state["keys"]:
                break
            press(state, switch)
            state = window.once(lambda now, before=state["keys"]: now["keys"] != before)
        press(state, name)

    return write(window, text, press_character, press)
