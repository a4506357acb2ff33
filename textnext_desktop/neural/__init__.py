"""The optional rescorer: a small causal language model. It alone imports its runtime."""

import os

# From its import on, ONNX Runtime would keep a device id and report its use to its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
