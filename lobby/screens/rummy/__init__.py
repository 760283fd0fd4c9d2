"""The screens of the seven rummies."""
