#!/usr/bin/env bash
# Installs the .deb in a minimal Debian, and types a word there. It needs root and debootstrap.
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
"${inside[@]}" textnext /home/writer/letter.txt &
timeout 60 xdotool search --sync --onlyvisible --name letter.txt windowfocus sleep 3 >/dev/null
xdotool type 'See you tomor'
xdotool sleep 1 key Tab ctrl+s sleep 1
test "$(cat "$root/home/writer/letter.txt")" = 'See you tomorrow '
echo "The package works with its declared dependencies alone."
