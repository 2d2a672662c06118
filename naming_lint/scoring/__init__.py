"""The bundle, ONNX inference and project memory."""
