"""A voice in the system's place, so that a long run is not heard."""


class SilentVoice:
    def __init__(self, *_language_and_name):
        pass

    def say(self, text, rate, volume):
        pass

    def place(self):
        return None

    def stop(self):
        pass

    close = stop
