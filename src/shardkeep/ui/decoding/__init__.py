"""Decodes mods' pictures and sounds in a child process, which is ended if one costs too much."""

FLAG = "--decode-media"  # the argument that makes `shardkeep` that process
