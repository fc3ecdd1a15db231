# The site. nbs/_quarto.yml is a link to this file, so its paths are relative to nbs/.
# A notebook is published if the sidebar lists it.
project:
  type: website
  output-dir: _docs

bibliography: references.bib
link-citations: true

execute:
  enabled: false # the pages show their stored outputs

format:
  html:
    # Nothing loads from the web: system fonts, and mathematics that the browser sets itself.
    theme:
      light: [default, site.scss, site-light.scss]
      dark: [default, site.scss, site-dark.scss]
    respect-user-color-scheme: true
    highlight-style: a11y
    html-math-method: mathml
    toc: true
    code-overflow: wrap
    include-after-body: site.html
    grid:
      sidebar-width: 290px
      body-width: 900px

website:
  title: qdivergence
  page-navigation: true
  search:
    location: sidebar
    type: textbox
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Overview
        href: index.ipynb
      - section: User's guide
        contents:
          - section: Comparing
            contents:
              - guide/compare.ipynb
              - guide/divergence.ipynb
              - guide/pairwise.ipynb
              - guide/compare_groups.ipynb
              - guide/nonlinearity.ipynb
              - guide/surrogates.ipynb
          - section: Models
            contents:
              - guide/rank_models.ipynb
              - guide/fit_model.ipynb
              - guide/dstsp.ipynb
              - guide/dh.ipynb
          - section: Change points
            contents:
              - guide/find_changes.ipynb
              - guide/find_states.ipynb
              - guide/changes_table.ipynb
              - guide/Monitor.ipynb
              - guide/scan.ipynb
          - section: Long memory
            contents:
              - guide/hurst.ipynb
              - guide/rolling_hurst.ipynb
              - guide/hurst_table.ipynb
              - guide/compare_hurst.ipynb
              - guide/scaling.ipynb
          - section: The papers' quantities
            contents:
              - guide/embed.ipynb
              - guide/q_divergence.ipynb
              - guide/cluster_durations.ipynb
              - guide/cluster_entropy.ipynb
              - guide/cluster_divergence.ipynb
              - guide/power_law_divergence.ipynb
          - section: Data and other libraries
            contents:
              - guide/load.ipynb
              - guide/systems.ipynb
              - guide/datasets.ipynb
              - guide/estimators.ipynb
          - section: Widgets
            href: api/explore/index.ipynb
            contents:
              - api/explore/pair.ipynb
              - api/explore/windows.ipynb
              - api/explore/stream.ipynb
              - api/explore/crossings.ipynb
          - section: The command line
            href: api/cli/commands.ipynb
            contents:
              - api/cli/demo.ipynb
              - api/cli/compare.ipynb
              - api/cli/pairwise.ipynb
              - api/cli/changes.ipynb
              - api/cli/states.ipynb
              - api/cli/watch.ipynb
              - api/cli/hurst.ipynb
      - section: Tutorials
        contents:
          - tutorials/choosing.ipynb
          - tutorials/learned_attractor.ipynb
          - tutorials/fitting.ipynb
          - tutorials/eeg_groups.ipynb
          - tutorials/laser.ipynb
          - tutorials/pump_fault.ipynb
          - tutorials/seizure_onset.ipynb
          - tutorials/motion_states.ipynb
          - tutorials/regression_gate.ipynb
          - tutorials/bearing_watch.ipynb
          - tutorials/market_memory.ipynb
          - tutorials/seasonal_memory.ipynb
          - tutorials/real_memory.ipynb
          - tutorials/heartbeats.ipynb
      - section: Methods
        contents:
          - section: 1. The q-divergence
            contents:
              - api/core/embedding.ipynb
              - api/curves/formula.ipynb
              - api/counting/boxes.ipynb
              - api/counting/spheres.ipynb
              - api/counting/neighbours.ipynb
              - api/curves/scales.ipynb
              - api/curves/divergence.ipynb
              - api/curves/scan.ipynb
          - section: 2. One ladder, one table
            contents:
              - api/tables/table.ipynb
              - api/counting/forest.ipynb
              - api/core/correlation.ipynb
              - api/tables/ladder.ipynb
              - api/tables/rotation.ipynb
              - api/tables/maximum.ipynb
              - api/tables/histograms.ipynb
              - api/tables/record.ipynb
          - section: 3. Comparing
            contents:
              - api/comparing/compare.ipynb
              - api/comparing/evidence.ipynb
              - api/comparing/refusals.ipynb
              - api/comparing/pairwise.ipynb
              - api/comparing/groups.ipynb
              - api/comparing/surrogates.ipynb
              - api/comparing/nonlinearity.ipynb
          - section: 4. Models
            contents:
              - api/models/scoring.ipynb
              - api/models/ranking.ipynb
              - api/models/regression.ipynb
              - api/models/fit.ipynb
              - api/models/dstsp.ipynb
              - api/models/dh.ipynb
          - section: 5. States
            contents:
              - api/states/finding.ipynb
              - api/states/merging.ipynb
              - api/states/criterion.ipynb
              - api/states/decoding.ipynb
              - api/states/model.ipynb
              - api/states/regimes.ipynb
          - section: 6. Change points
            contents:
              - api/changes/segmentation.ipynb
              - api/diagnostics/cycles.ipynb
              - api/diagnostics/medians.ipynb
              - api/diagnostics/skew.ipynb
              - api/diagnostics/noise.ipynb
              - api/diagnostics/strips.ipynb
              - api/diagnostics/fits.ipynb
              - api/diagnostics/certainty.ipynb
              - api/diagnostics/steps.ipynb
              - api/diagnostics/brief.ipynb
              - api/diagnostics/ramps.ipynb
              - api/changes/findings.ipynb
              - api/changes/channels.ipynb
              - api/changes/seasons.ipynb
              - api/changes/blocks.ipynb
              - api/changes/splits.ipynb
              - api/changes/search.ipynb
              - api/changes/switching.ipynb
              - api/changes/joining.ipynb
              - api/changes/wanted.ipynb
              - api/changes/regimes.ipynb
              - api/changes/outliers.ipynb
              - api/changes/many.ipynb
          - section: 7. Streams
            contents:
              - api/monitoring/monitor.ipynb
              - api/monitoring/incidents.ipynb
              - api/monitoring/signals.ipynb
              - api/monitoring/dynamics.ipynb
              - api/monitoring/limits.ipynb
              - api/monitoring/charts.ipynb
              - api/monitoring/excursions.ipynb
              - api/monitoring/alarms.ipynb
          - section: 8. Long memory
            contents:
              - api/clusters/durations.ipynb
              - api/clusters/entropy.ipynb
              - api/clusters/chance.ipynb
              - api/clusters/power_law.ipynb
              - api/clusters/paper_estimator.ipynb
              - api/memory/hurst.ipynb
              - api/memory/cleaning.ipynb
              - api/memory/spectrum.ipynb
              - api/memory/fitting.ipynb
              - api/memory/rivals.ipynb
              - api/memory/two_scales.ipynb
              - api/memory/edges.ipynb
              - api/memory/rolling.ipynb
              - api/memory/many_series.ipynb
              - api/memory/difference.ipynb
              - api/memory/scaling.ipynb
              - api/memory/slope.ipynb
          - section: 9. Inputs
            contents:
              - api/core/inputs.ipynb
              - api/core/sampling.ipynb
              - api/core/summer_time.ipynb
              - api/core/labelled.ipynb
              - api/core/collections.ipynb
              - api/core/names.ipynb
              - api/core/held.ipynb
              - api/systems.ipynb
              - api/datasets.ipynb
              - api/estimators.ipynb
      - section: The attractor paper
        href: papers/attractors/index.ipynb
        contents:
          - papers/attractors/noise_boxes.ipynb
          - papers/attractors/noise_spheres.ipynb
          - papers/attractors/parameters.ipynb
          - papers/attractors/baker.ipynb
      - section: The cluster paper
        href: papers/clusters/index.ipynb
        contents:
          - papers/clusters/fbm.ipynb
          - papers/clusters/markets.ipynb
          - papers/clusters/power_law.ipynb
      - section: Benchmarks
        contents:
          - benchmarks/rates.ipynb
          - benchmarks/verdicts.ipynb
          - benchmarks/nonlinearity.ipynb
          - benchmarks/divergence.ipynb
          - benchmarks/collections.ipynb
          - benchmarks/collections_speed.ipynb
          - benchmarks/groups.ipynb
          - benchmarks/ranking.ipynb
          - benchmarks/fitting.ipynb
          - benchmarks/fitting_coverage.ipynb
          - benchmarks/fitting_linear.ipynb
          - benchmarks/fitting_speed.ipynb
          - benchmarks/states.ipynb
          - benchmarks/changes_accuracy.ipynb
          - benchmarks/changes_tssb.ipynb
          - benchmarks/changes_rules.ipynb
          - benchmarks/changes_peers.ipynb
          - benchmarks/changes_gate.ipynb
          - benchmarks/changes_speed.ipynb
          - benchmarks/monitor.ipynb
          - benchmarks/monitor_rules.ipynb
          - benchmarks/monitor_peers.ipynb
          - benchmarks/hurst_accuracy.ipynb
          - benchmarks/hurst_rivals.ipynb
          - benchmarks/hurst_calibration.ipynb
          - benchmarks/hurst_rules.ipynb
          - benchmarks/hurst_speed.ipynb
          - benchmarks/scaling.ipynb
          - benchmarks/cluster_chance.ipynb
          - benchmarks/loading.ipynb
          - benchmarks/interfaces.ipynb
      - api/index.ipynb
      - sources.ipynb
