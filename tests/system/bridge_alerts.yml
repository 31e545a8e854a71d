# For 'promtool test rules'. Each rule fires for the cabinet "bad", and for no other.
rule_files:
  - ../../docs/examples/fleet/alerts.yml
evaluation_interval: 1m

tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="gameboard", instance="bad"}', values: 0x10 }
      - { series: 'up{job="gameboard", instance="good"}', values: 1x10 }
      - { series: 'up{job="other", instance="printer"}', values: 0x10 }
      - { series: 'gameboard_up{job="gameboard", instance="bad-daemon"}', values: 0x10 }
      - { series: 'gameboard_up{job="gameboard", instance="restarted"}', values: 1x7 0 0 0 }
    alert_rule_test:
      - alertname: CabinetDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: { job: gameboard, instance: bad }
            exp_annotations: { summary: bad does not answer }
          - exp_labels: { job: gameboard, instance: bad-daemon }
            exp_annotations: { summary: bad-daemon does not answer }

  - interval: 1m
    input_series:
      - { series: 'gameboard_part_faulty{instance="bad", part="lcd"}', values: 1x10 }
      - { series: 'gameboard_part_healthy{instance="bad", part="buttons"}', values: 0x10 }
      - { series: 'gameboard_part_faulty{instance="no-lcd", part="lcd"}', values: 0x10 }
      - { series: 'gameboard_part_healthy{instance="no-lcd", part="lcd"}', values: 0x10 }
    alert_rule_test:
      - alertname: PartFaulty
        eval_time: 10m
        exp_alerts:
          - exp_labels: { instance: bad, part: lcd }
            exp_annotations: { summary: bad has a fault in its lcd }
          - exp_labels: { instance: bad, part: buttons }
            exp_annotations: { summary: bad has a fault in its buttons }

  - interval: 1m
    input_series:
      - { series: 'gameboard_button_chattering{instance="bad", button="blue"}', values: 1x60 }
      - { series: 'gameboard_button_presses_total{instance="bad", button="red"}', values: 0+10x60 }
      - { series: 'gameboard_button_dropouts_total{instance="bad", button="red"}', values: 0+1x60 }
      - { series: 'gameboard_button_presses_total{instance="busy", button="red"}', values: 0+50x60 }
      - { series: 'gameboard_button_dropouts_total{instance="busy", button="red"}', values: 0+1x60 }
      - { series: 'gameboard_button_presses_total{instance="quiet", button="red"}', values: 0+1x60 }
      - { series: 'gameboard_button_dropouts_total{instance="quiet", button="red"}', values: 0+1x60 }
    alert_rule_test:
      - alertname: ButtonWorn
        eval_time: 1h
        exp_alerts:
          - exp_labels: { instance: bad, button: blue }
            exp_annotations: { summary: bad needs a new blue button }
          - exp_labels: { instance: bad, button: red }
            exp_annotations: { summary: bad needs a new red button }

  - interval: 5m
    input_series:
      - { series: 'gameboard_plays_total{instance="bad", game="snake"}', values: 7x48 }
      - { series: 'gameboard_open{instance="bad"}', values: 1x48 }
      - { series: 'gameboard_out_of_order{instance="bad"}', values: 0x48 }
      - { series: 'gameboard_plays_total{instance="busy", game="snake"}', values: 7x48 }
      - { series: 'gameboard_plays_total{instance="busy", game="simon"}', values: 0+1x48 }
      - { series: 'gameboard_open{instance="busy"}', values: 1x48 }
      - { series: 'gameboard_out_of_order{instance="busy"}', values: 0x48 }
      - { series: 'gameboard_plays_total{instance="just-opened", game="snake"}', values: 7x48 }
      - { series: 'gameboard_open{instance="just-opened"}', values: 0x36 1x11 }
      - { series: 'gameboard_out_of_order{instance="just-opened"}', values: 0x48 }
      - { series: 'gameboard_plays_total{instance="just-on", game="snake"}', values: _x36 7x12 }
      - { series: 'gameboard_open{instance="just-on"}', values: _x36 1x12 }
      - { series: 'gameboard_out_of_order{instance="just-on"}', values: _x36 0x12 }
      - { series: 'gameboard_plays_total{instance="locked", game="snake"}', values: 7x48 }
      - { series: 'gameboard_open{instance="locked"}', values: 1x48 }
      - { series: 'gameboard_out_of_order{instance="locked"}', values: 1x48 }
    alert_rule_test:
      - alertname: NoPlaysWhileOpen
        eval_time: 4h
        exp_alerts:
          - exp_labels: { instance: bad }
            exp_annotations: { summary: Nobody has played bad for three open hours }
