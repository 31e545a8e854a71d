#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The example settings and alert rules, in the real Prometheus.
# shellcheck source=tests/system/bridge.sh
. "$(dirname "$0")/bridge.sh"

examples=$top/docs/examples/fleet

test_each_alert_fires_only_when_it_should() {
	expect_status 0 promtool test rules "$top/tests/system/bridge_alerts.yml"
}

# ask PATH [CURL-OPTION]...
ask() {
	curl -s --noproxy '*' "http://127.0.0.1:$web/api/v1/$1" "${@:2}"
}

has_alert() {
	ask alerts | jq -e ".data.alerts | any(.labels | .alertname == \"$1\")" >/dev/null 2>&1
}

test_prometheus_scrapes_the_bridge_and_raises_an_alert() {
	local port web name

	port=$(free_port) web=$(free_port)
	cp "$examples/alerts.yml" "$scratch"
	sed "s/targets: .*/targets: ['127.0.0.1:$port']/
		s/scrape_interval: .*/scrape_interval: 500ms\n  evaluation_interval: 500ms/" \
		"$examples/prometheus.yml" >"$scratch/prometheus.yml"
	background prometheus --config.file="$scratch/prometheus.yml" --web.listen-address="127.0.0.1:$web" \
		--storage.tsdb.path="$scratch/data" 2>"$scratch/prometheus.log"
	start_daemon
	start_bridge '[metrics]' "listen = 127.0.0.1:$port"
	# Prometheus looks at its targets only after 5 s. This cabinet has no buttons.
	sleep 5
	eventually has_alert PartFaulty

	# A button's counters have no samples without a button, but the bridge still describes them.
	grep -oE 'gameboard_[a-z_]+' "$examples/alerts.yml" | sort -u | while read -r name; do
		expect_match "$(ask metadata -G -d "metric=$name")" '"type":"(gauge|counter)"'
	done
	stop_bridge
}

run_tests
