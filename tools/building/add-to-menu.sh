#!/bin/sh
# Adds Shardkeep to your applications menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry escapes backslashes everywhere, and more in a command.
icon=$(printf %s "$here/shardkeep.png" | sed 's/\\/\\\\/g')
program=$(printf %s "$here/shardkeep" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
mkdir -p "$menu"
{
  grep -Ev '^(Exec|Icon)=' "$here/shardkeep.desktop"
  printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
} >"$menu/shardkeep.desktop"
echo "Shardkeep is in your menu. To take it out, delete $menu/shardkeep.desktop"
