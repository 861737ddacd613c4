#!/bin/sh
# Installs @NAME@ for this user: both programs, a menu entry, and .arbitro files on a double click.
#
#   ./install.sh [--remove]       PREFIX=/usr/local installs it for everyone
set -eu
cd "$(dirname "$0")"
prefix=${PREFIX:-$HOME/.local}
entry=$prefix/share/applications/@ID@.desktop

find bin share -type f | while read -r file; do
	rm -f "$prefix/$file"
	if [ "${1:-}" != --remove ]; then
		mkdir -p "$prefix/$(dirname "$file")"
		cp "$file" "$prefix/$file"
	fi
done
if [ -e "$entry" ]; then
	# A desktop does not always look for programs in ~/.local/bin.
	grep -v '^Exec=' share/applications/@ID@.desktop >"$entry"
	printf 'Exec="%s" %%f\n' "$prefix/bin/arbitro-desk" >>"$entry"
	echo "@NAME@ @VERSION@ is in your applications menu, and in $prefix/bin."
fi
! command -v update-mime-database >/dev/null || update-mime-database "$prefix/share/mime" 2>/dev/null
! command -v update-desktop-database >/dev/null || update-desktop-database "$prefix/share/applications"
