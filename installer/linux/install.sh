#!/bin/sh
# Adds this folder's lprgui to your applications menu and to ~/.local/bin. `install.sh --remove` takes it out again.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
command=$HOME/.local/bin/lprgui
entry=$data/applications/lprgui.desktop
icon=$data/icons/hicolor/256x256/apps/lprgui.png

case ${1:-} in
"") ;;
--remove)
    # A newer version may have taken the command and the entry over.
    if [ "$(readlink "$command")" = "$here/lprgui" ]; then rm -f "$command" "$entry" "$icon"; fi
    echo "Removed. You can now delete $here. Your history and settings are kept."
    exit
    ;;
*)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

# An earlier version of this application has its desktop entry beside it, and may be replaced.
if [ -e "$command" ] && [ ! -e "$(readlink -f "$command").desktop" ]; then
    echo "$command was installed in another way. Uninstall that one first." >&2
    exit 1
fi
mkdir -p "${command%/*}" "${entry%/*}" "${icon%/*}"
ln -sf "$here/lprgui" "$command"
cp "$here/lprgui.png" "$icon"
# The desktop's PATH may lack ~/.local/bin, so the entry gives the whole path, quoted by the entry's rules.
quoted=$(printf '%s' "$here/lprgui" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/lprgui.desktop"
    printf 'Exec="%s" open %%F\n' "$quoted"
} >"$entry"
echo "Installed. Start lprgui from the applications menu, or run $command. Keep $here where it is."
