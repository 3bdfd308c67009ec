"""The screens of Realms."""
