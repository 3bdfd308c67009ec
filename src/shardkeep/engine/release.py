"""The version of this release."""

RELEASE = "0.1.0"
