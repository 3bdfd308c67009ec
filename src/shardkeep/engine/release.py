"""The version of this release."""

RELEASE = "0.4.0"
