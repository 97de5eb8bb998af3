#!/bin/sh
# Puts the programs, the desktop entry and the completion where this user's system looks for them.
set -eu
data=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$HOME/.local/bin" "$data/applications" "$data/bash-completion/completions"
ln -sf "$PREFIX/bin/gynseg" "$PREFIX/bin/gynseg-desktop" "$HOME/.local/bin"
ln -sf "$PREFIX/share/bash-completion/completions/gynseg" "$data/bash-completion/completions"
sed -e "s|^Exec=gynseg-desktop|Exec=\"$PREFIX/bin/gynseg-desktop\"|" \
    -e "s|^Icon=.*|Icon=$PREFIX/share/icons/hicolor/scalable/apps/gynseg.svg|" \
    "$PREFIX/share/applications/gynseg.desktop" >"$data/applications/gynseg.desktop"
