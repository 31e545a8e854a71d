groups:
  - name: gameboard
    rules:
      # For cabinets that are switched off at night, mute this one in Alertmanager for those hours.
      - alert: CabinetDown
        expr: up{job="gameboard"} == 0 or gameboard_up == 0
        for: 5m
        annotations:
          summary: "{{ $labels.instance }} does not answer"

      # Any other part may be missing because it was never fitted.
      - alert: PartFaulty
        expr: gameboard_part_faulty == 1 or gameboard_part_healthy{part="buttons"} == 0
        for: 5m
        annotations:
          summary: "{{ $labels.instance }} has a fault in its {{ $labels.part }}"

      # A contact that opens while it is held, in more than one of twenty presses, is on its way out.
      - alert: ButtonWorn
        expr: >
          gameboard_button_chattering == 1 or (
            increase(gameboard_button_dropouts_total[1d])
              / (increase(gameboard_button_presses_total[1d]) > 100) > 0.05
          )
        for: 15m
        annotations:
          summary: "{{ $labels.instance }} needs a new {{ $labels.button }} button"

      - alert: NoPlaysWhileOpen
        expr: >
          sum without (game, mode, scripted) (increase(gameboard_plays_total[3h])) == 0
            and min_over_time(gameboard_open[3h]) == 1
            and gameboard_open offset 3h == 1
            and max_over_time(gameboard_out_of_order[3h]) == 0
        annotations:
          summary: "Nobody has played {{ $labels.instance }} for three open hours"
