import subprocess
from contextlib import contextmanager

import pytest
from jeepney import DBusAddress, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection

from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile

from .desktop import running, wait_until
from .writing import by_buttons, place_of

LETTER = "Dear Jo,\nThank you for the help."


def choose(**settings):
    SettingsFile(settings_folder()).change(neural_offer_dismissed=True, **settings)


def write_and_save(desktop, folder, press):
    desktop.variables |= {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with desktop.observed() as window:
        by_buttons(window, LETTER, lambda state, name: press(window, state, name))
        press(window, window.state(), "Save")
        press(window, window.once(lambda state: state["dialog"]), "Save")
        wait_until((folder / "Untitled.txt").exists)
    return (folder / "Untitled.txt").read_text().rstrip()


def test_a_letter_by_dwell_alone(desktop, tmp_path):
    def rest_on(_window, state, name):
        desktop.run("xdotool", "mousemove", 0, 0, "sleep", 0.1, "mousemove", *place_of(state, name))
        desktop.run("xdotool", "mousemove_relative", 1, 1)

    choose(dwell=True, dwell_ms=300)
    assert write_and_save(desktop, tmp_path, rest_on) == LETTER


def test_a_letter_by_one_switch_alone(desktop, tmp_path):
    def wait_and_press(window, state, name):
        name = state["labels"][name] if isinstance(name, int) else name
        while True:
            marked = window.once(lambda now: name in now["marked"])["marked"]
            desktop.press("space")
            if len(marked) == 1:
                return
            window.once(lambda now, row=marked: now["marked"] != row)

    choose(switches=1, scan_ms=300)
    assert write_and_save(desktop, tmp_path, wait_and_press) == LETTER


def test_mouse_buttons_as_switches_reach_into_a_dialog_and_a_hold_leaves_a_row(desktop):
    def marked():
        return window.once(lambda state: state["marked"])["marked"]

    def click(button):
        earlier = marked()
        desktop.run("xdotool", "click", button)
        window.once(lambda state: state["marked"] != earlier)

    def reach(name):
        while (names := marked()) != [name]:
            click(1 if name in names else 3)
        click(1)

    choose(switches=2, mouse_switches="all")
    desktop.run("xdotool", "mousemove", 0, 0)
    with desktop.observed() as window:
        first = marked()
        click(3)
        click(1)
        desktop.run("xdotool", "mousedown", 1)
        window.once(lambda state: state["marked"] == first)
        desktop.run("xdotool", "mouseup", 1)
        reach("H")
        window.showing("H")
        desktop.run("xdotool", "mousemove", *window.state()["keys"]["New"])
        desktop.press("F12")
        window.once(lambda state: state["dialog"] and state["marked"])
        reach("Close")
        window.once(lambda state: not state["dialog"])


def call(bus, owner, path, interface, method):
    return bus.send_and_get_reply(
        new_method_call(DBusAddress(path, owner, interface), method)
    ).body[0]


def controls(bus, owner, path):
    """The role and name of each, as a screen reader gets them."""
    interface = "org.a11y.atspi.Accessible"
    name = bus.send_and_get_reply(Properties(DBusAddress(path, owner, interface)).get("Name"))
    yield call(bus, owner, path, interface, "GetRoleName"), name.body[0][1]
    for child in call(bus, owner, path, interface, "GetChildren"):
        yield from controls(bus, *child)


@pytest.mark.parametrize("keys", ["ctrl+h", "ctrl+comma", "ctrl+shift+w", "ctrl+s", "F12"])
def test_every_control_has_a_name_and_a_role(desktop, tmp_path, keys):
    desktop.variables["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    with desktop.private_bus(tmp_path) as address, desktop.observed() as window:
        desktop.press(keys)
        state = window.once(lambda state: state["dialog"] or "Replace all" in state["keys"])
        with open_dbus_connection(address) as session:
            a11y = call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
        with open_dbus_connection(a11y) as bus:
            root = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
            wait_until(lambda: call(bus, *root, "org.a11y.atspi.Accessible", "GetChildren"))
            found = set(controls(bus, *root))
    assert {role for role, name in found if not name} <= {
        *("filler", "panel", "separator", "label", "layered pane", "scroll pane"),
    }
    assert not {role for role, _ in found} & {"unknown", "invalid"}
    buttons = {name for role, name in found if role.endswith(("button", "check box"))}
    assert {*filter(None, state["labels"]), *state["keys"], "Backspace"} <= buttons
    assert ("text", "Text") in found


@contextmanager
def speech_dispatcher(desktop, folder, module):
    """The real server, with no sound card."""
    (folder / "modules").mkdir()
    (folder / "modules" / "notes.conf").write_text(
        f"GenericExecuteSynth \"printf %s \\'$DATA\\' >> {folder}/spoken\"\n"
        'GenericDelimiters "¤"\nGenericLanguage "en" "en" "utf-8"\nAddVoice "en" "MALE1" "any"\n'
    )
    (folder / ".libao").write_text("default_driver=null\n")
    (folder / "speechd.conf").write_text(f'AudioOutputMethod "libao"\nAddModule {module}\n')
    socket = folder / "socket"
    desktop.variables |= {
        "SPEECHD_ADDRESS": f"unix_socket:{socket}",
        **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"), str(folder)),
    }
    command = ["speech-dispatcher", "-s", "-t", "0", "-C", folder, "-S", socket, "-L", folder]
    with running(command, env=desktop.environment, stdout=subprocess.DEVNULL):
        wait_until(socket.exists)
        yield


def test_speech_through_speech_dispatcher(desktop, tmp_path):
    spoken = tmp_path / "spoken"

    def hears(text):
        return wait_until(lambda: spoken.exists() and spoken.read_text().rstrip().endswith(text))

    choose(speak_suggestions=True)
    module = f'"notes" "sd_generic" "{tmp_path}/modules/notes.conf"'
    with speech_dispatcher(desktop, tmp_path, module), desktop.observed() as window:
        desktop.type("!-!QUIT <b>now</b>. Dr. Zoë is here. ")
        desktop.press("F9")
        assert hears("Dr. Zoë is here.")
        assert "QUIT" not in spoken.read_text()
        desktop.press("shift+F9")
        assert hears("!-!QUIT <b>now</b>. Dr. Zoë is here.")
        # A suggestion does not interrupt, and the voice reports its end after its last word.
        state = window.once(lambda state: not state["speaking"])
        desktop.run("xdotool", "mousemove", 0, 0, "mousemove", *state["suggestions"][1])
        assert hears(state["labels"][1])
    assert not any(b"QUIT <b>" in log.read_bytes() for log in tmp_path.glob("*.log"))


def test_with_no_voice_it_says_what_to_install(desktop, tmp_path):
    with (
        speech_dispatcher(desktop, tmp_path, '"dummy" "sd_dummy" ""'),
        desktop.observed() as window,
    ):
        desktop.type("Hi")
        desktop.press("F9")
        state = window.once(lambda state: "install speech-dispatcher" in state["notice"])
    assert "Copy the command" in state["keys"]
