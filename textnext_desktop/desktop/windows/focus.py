"""The window that gets the keys, and what Windows tells of it without asking its program."""

from ctypes import byref, create_unicode_buffer, sizeof
from ctypes.wintypes import DWORD, POINT
from dataclasses import dataclass

from textnext_desktop.desktop.system import Box
from textnext_desktop.desktop.windows.api import GUITHREADINFO, last_error, quick32, user32
from textnext_desktop.message import Message

OUT_OF_REACH = Message(
    "Windows keeps TextNext out of this window, because its program runs as administrator. "
    "Start that program in the ordinary way, or start TextNext as administrator too."
)
_ERROR_ACCESS_DENIED = 5


@dataclass(frozen=True)
class Focus:
    window: int = 0
    control: int = 0
    """The window itself, if none within it has the focus."""
    thread: int = 0
    """The control's. In a Store app, not even the process is the window's."""
    process: int = 0

    @property
    def is_out_of_reach(self) -> bool:
        """SendInput does not tell that a more privileged window is denied it. PostMessage does."""
        probe = user32.RegisterWindowMessageW("TextNextProbe")
        is_refused = self.window and not user32.PostMessageW(self.window, probe, 0, 0)
        return bool(is_refused and last_error() == _ERROR_ACCESS_DENIED)


def current_focus() -> Focus:
    if not (window := quick32.GetForegroundWindow()):
        return Focus()
    control = _thread_info(quick32.GetWindowThreadProcessId(window, None)).hwndFocus or window
    thread = quick32.GetWindowThreadProcessId(control, None)
    return Focus(window, control, thread, process_of(control))


def process_of(window: int) -> int:
    process = DWORD()
    quick32.GetWindowThreadProcessId(window, byref(process))
    return process.value


def window_class(window: int) -> str:
    name = create_unicode_buffer(257)
    quick32.GetClassNameW(window, name, len(name))
    return name.value


def system_caret(focus: Focus) -> Box | None:
    """In physical pixels. Windows tells it in those of its window, which it may be stretching."""
    info = _thread_info(focus.thread)
    if not (window := info.hwndCaret):
        return None
    start = POINT(info.rcCaret.left, info.rcCaret.top)
    end = POINT(info.rcCaret.right, info.rcCaret.bottom)
    own = user32.SetThreadDpiAwarenessContext(user32.GetWindowDpiAwarenessContext(window))
    for corner in (start, end):
        user32.ClientToScreen(window, byref(corner))
    user32.SetThreadDpiAwarenessContext(own)
    for corner in (start, end):
        if not user32.LogicalToPhysicalPointForPerMonitorDPI(window, byref(corner)):
            return None
    return Box(min(start.x, end.x), start.y, abs(end.x - start.x), end.y - start.y)


def _thread_info(thread: int) -> GUITHREADINFO:
    info = GUITHREADINFO(sizeof(GUITHREADINFO))
    quick32.GetGUIThreadInfo(thread, byref(info))
    return info
