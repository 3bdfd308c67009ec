"""The version of this release."""

RELEASE = "0.3.0"
