# METABEGIN
# X-Env-Layer-Name: gameboard
# X-Env-Layer-Version: 1.0.0
# X-Env-Layer-Category: app
# X-Env-Layer-Desc: A game cabinet whose scores outlast an A/B update. Its packages
#  are taken from the folder "debs".
# METAEND
# SPDX-License-Identifier: GPL-2.0-or-later
# A layer for rpi-image-gen. Its hooks have run on a Debian root, but never in that tool.
---
mmdebstrap:
  customize-hooks:
    - |-
      set -e
      mkdir "$1/tmp/gameboard"
      cp debs/gameboard_*.deb debs/gameboard-dkms_*.deb "$1/tmp/gameboard"
      chroot "$1" sh -c 'apt-get install -y /tmp/gameboard/*.deb'
      rm -r "$1/tmp/gameboard"
      chroot "$1" gameboardctl setup --overlay gameboard-minimal
    # Each slot has its own /var. Keep the image's copy of this folder empty, because
    # what it holds is copied over the shared one.
    - |-
      set -e
      chroot "$1" install -d -o gameboard -g gameboard /var/lib/gameboard
      mkdir -p "$1/etc/rpi-image-gen/slot-shared.d"
      printf '%s\n' Version=1 Path=/var/lib/gameboard >"$1/etc/rpi-image-gen/slot-shared.d/gameboard.conf"
