"""The version of this release."""

RELEASE = "0.2.0"
