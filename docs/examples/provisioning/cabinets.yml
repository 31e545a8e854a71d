# SPDX-License-Identifier: GPL-2.0-or-later
# Installs or upgrades every host of the group "cabinets". The packages are in "debs", beside this.
#
#   ansible-playbook -i hosts --ask-become-pass cabinets.yml
- name: Set up the cabinets
  hosts: cabinets
  become: true
  vars:
    overlay: gameboard-minimal
    hours: 09:30-17:00
    packages: "{{ query('fileglob', 'debs/gameboard_*.deb', 'debs/gameboard-dkms_*.deb') }}"

  tasks:
    - name: Copy the packages
      ansible.builtin.copy:
        src: "{{ item }}"
        dest: /var/cache/gameboard-packages/
        mode: "0644"
      loop: "{{ packages }}"

    - name: Install them
      ansible.builtin.apt:
        deb: /var/cache/gameboard-packages/{{ item | basename }}
        install_recommends: false
      loop: "{{ packages }}"

    - name: Write the settings, unless they have a mistake
      ansible.builtin.copy:
        dest: /etc/gameboard/gameboard.conf.d/50-provisioned.conf
        mode: "0644"
        validate: gameboardd --check-config --quiet --config %s
        content: |
          [cabinet]
          name = {{ inventory_hostname }}

          [hours]
          daily = {{ hours }}
      notify: Reload

    - name: Enable the board and the service
      ansible.builtin.command: gameboardctl setup --overlay {{ overlay }}
      register: setup
      changed_when: "'Reboot' in setup.stdout"
      notify: Reboot

  handlers:
    - name: Reload
      ansible.builtin.command: systemctl try-reload-or-restart gameboard
      changed_when: true

    - name: Reboot
      ansible.builtin.reboot:
      when: reboot | default(true) | bool
