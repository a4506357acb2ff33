#!/usr/bin/env bash
# Installs the .deb in a minimal Debian, and types English and German there.
# It needs root and debootstrap.
#   release/try_deb.sh DEB NEW_FOLDER [MIRROR]
set -euo pipefail
deb=$1 root=$2
debootstrap --variant=minbase bookworm "$root" "${@:3}" >/dev/null
cp "$deb" "$root/textnext.deb"
chroot "$root" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -qq -y --no-install-recommends /textnext.deb >/dev/null
chroot "$root" useradd --create-home writer
mount -t proc proc "$root/proc"
# The screen and the hands stay outside, so that they bring no libraries in.
mkfifo "$root/display"
Xvfb -displayfd 3 -noreset 3>"$root/display" &
trap 'kill $(jobs -p); umount -l "$root/proc"' EXIT
export DISPLAY=:$(head -n 1 "$root/display")

inside=(chroot --userspec=writer:writer "$root" env -i HOME=/home/writer LANG=C.UTF-8
  PATH=/usr/bin DISPLAY="$DISPLAY")
"${inside[@]}" sh -ec 'cd; test ! -e /usr/bin/python3
  yes "Dear Anna, hello." | head -n 99 >own.txt
  textnext-build build own.txt -o own.tnm
  test "$(textnext-cli suggest "Dear " -n 1 --model own.tnm)" = Anna'

# FILE TYPED RESULT SAVING_KEYS [OPTION...]
accepts() {
  "${inside[@]}" textnext "/home/writer/$1" "${@:5}" &
  timeout 60 xdotool search --sync --onlyvisible --name "$1" windowfocus sleep 5 >/dev/null
  xdotool type "$2"
  xdotool sleep 2 key Tab sleep 2 key --delay 500 $4 sleep 2
  test "$(cat "$root/home/writer/$1")" = "$3"
  kill $!
}
accepts letter.txt 'See you tomor' 'See you tomorrow ' ctrl+s
# Only German menus have Datei, Speichern.
accepts brief.txt 'Das ist naturl' 'Das ist natürlich ' 'alt+d s' --language de
"${inside[@]}" sh -ec 'cd; echo "Vielen Dank für die Nachircht." >slip.txt
  textnext-cli check --language de slip.txt | grep -q "Nachircht -> Nachricht"'
echo "The package works with its declared dependencies alone."
