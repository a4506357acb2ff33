"""The process that speaks in a natural voice. It alone imports Piper."""

import os

# From its import on, ONNX Runtime would keep a device id and report its use to its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
