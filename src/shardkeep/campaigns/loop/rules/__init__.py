"""The rules of Loop, one topic to a module. Each function acts on a `Run`."""
