# Prometheus rules for a scrape job named "crownhead".
groups:
  - name: crownhead
    rules:
      - alert: CrownheadDown
        expr: up{job="crownhead"} == 0
        for: 1m
        annotations:
          summary: The server does not answer.

      - alert: CrownheadRestarting
        expr: changes(process_start_time_seconds{job="crownhead"}[15m]) > 2
        annotations:
          summary: The server keeps restarting.

      - alert: CrownheadCannotSave
        expr: >
          increase(crownhead_failed_writes_total[5m]) > 0
          or increase(crownhead_refusals_total{code=~"storage_failed|outcome_unknown"}[5m]) > 0
        annotations:
          summary: Writes fail, so matches are paused. The log has the cause.

      - alert: CrownheadDiskFilling
        expr: crownhead_disk_free_bytes / crownhead_disk_size_bytes < 0.1
        for: 10m
        annotations:
          summary: Under a tenth of the data folder's disk is free.

      - alert: CrownheadSlowCommits
        expr: histogram_quantile(0.99, rate(crownhead_commit_seconds_bucket[5m])) > 0.1
        for: 10m
        annotations:
          summary: Moves wait for the disk.

      - alert: CrownheadOverloaded
        expr: histogram_quantile(0.99, rate(crownhead_loop_delay_seconds_bucket[5m])) > 0.05
        for: 10m
        annotations:
          summary: The game thread is behind.

      - alert: CrownheadNearlyFull
        expr: crownhead_sockets / crownhead_max_sockets > 0.8
        for: 5m
        annotations:
          summary: Four fifths of the sockets are taken.

      - alert: CrownheadTurningPlayersAway
        expr: increase(crownhead_refusals_total{code=~"server_full|busy|internal"}[5m]) > 0
        annotations:
          summary: Requests are refused through no fault of their own.

      - alert: CrownheadNodeCutOff
        expr: crownhead_holds_lease == 0 or crownhead_nodes_unheard > 0
        for: 1m
        annotations:
          summary: A node of the cluster has lost the database or the bus.
