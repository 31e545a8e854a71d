# Prometheus' settings for a fleet. The rules expect the job to be named gameboard.
global:
  scrape_interval: 30s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: gameboard
    static_configs:
      - targets: ["hall-1.example.org:9811", "hall-2.example.org:9811"]
