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
          - tutorials/bearing_watch.ipynb
          - tutorials/market_memory.ipynb
          - tutorials/seasonal_memory.ipynb
          - tutorials/real_memory.ipynb
      - section: Widgets
        href: api/explore/index.ipynb
        contents:
          - api/explore/pair.ipynb
          - api/explore/windows.ipynb
          - api/explore/stream.ipynb
          - api/explore/crossings.ipynb
      - api/index.ipynb
      - section: The command line
        href: api/cli/commands.ipynb
        contents:
          - api/cli/demo.ipynb
          - api/cli/compare.ipynb
          - api/cli/pairwise.ipynb
          - api/cli/changes.ipynb
          - api/cli/watch.ipynb
          - api/cli/hurst.ipynb
      - section: Series and data
        contents:
          - api/files/reading.ipynb
          - api/core/inputs.ipynb
          - api/core/sampling.ipynb
          - api/core/embedding.ipynb
          - api/core/spread.ipynb
          - api/core/correlation.ipynb
          - api/systems.ipynb
          - api/datasets.ipynb
          - api/estimators.ipynb
      - section: One ladder, one table
        contents:
          - api/tables/table.ipynb
          - api/tables/ladder.ipynb
          - api/tables/footing.ipynb
          - api/tables/rotation.ipynb
          - api/tables/maximum.ipynb
          - api/tables/histograms.ipynb
      - section: Comparing dynamics
        contents:
          - api/curves/formula.ipynb
          - api/curves/divergence.ipynb
          - api/comparing/compare.ipynb
          - api/comparing/pairwise.ipynb
          - api/comparing/groups.ipynb
          - api/models/ranking.ipynb
          - api/models/fit.ipynb
          - api/models/dstsp.ipynb
          - api/models/dh.ipynb
          - api/comparing/surrogates.ipynb
          - api/comparing/nonlinearity.ipynb
          - api/comparing/linear_null.ipynb
          - section: Counting
            contents:
              - api/counting/clouds.ipynb
              - api/counting/boxes.ipynb
              - api/counting/kd_tree.ipynb
              - api/counting/spheres.ipynb
              - api/counting/neighbours.ipynb
              - api/counting/forest.ipynb
              - api/counting/forest_counts.ipynb
              - api/counting/sweep.ipynb
              - api/counting/box_sweep.ipynb
          - section: From counts to a curve
            contents:
              - api/curves/scales.ipynb
              - api/curves/plan.ipynb
              - api/curves/curve.ipynb
              - api/curves/histograms.ipynb
          - section: From tables to a verdict
            contents:
              - api/comparing/evidence.ipynb
              - api/comparing/band.ipynb
              - api/comparing/comparison.ipynb
              - api/comparing/phase.ipynb
              - api/comparing/refusals.ipynb
          - section: Fitting a simulator
            contents:
              - api/models/regression.ipynb
              - api/models/simulations.ipynb
          - section: Many recordings
            contents:
              - api/comparing/collections.ipynb
              - api/comparing/centre_matrix.ipynb
              - api/core/executors.ipynb
      - section: Finding change points
        contents:
          - api/changes/segmentation.ipynb
          - api/changes/result.ipynb
          - api/changes/many.ipynb
          - api/curves/scan.ipynb
          - section: Cycles, steps and slopes
            contents:
              - api/diagnostics/spectral_lines.ipynb
              - api/diagnostics/harmonics.ipynb
              - api/diagnostics/cycles.ipynb
              - api/diagnostics/lines.ipynb
              - api/diagnostics/noise.ipynb
              - api/diagnostics/steps.ipynb
              - api/diagnostics/steadiness.ipynb
          - section: Changes of dynamics
            contents:
              - api/changes/blocks.ipynb
              - api/changes/splits.ipynb
              - api/changes/search.ipynb
          - section: Putting them together
            contents:
              - api/changes/channels.ipynb
              - api/changes/joining.ipynb
              - api/changes/regimes.ipynb
              - api/changes/states.ipynb
              - api/curves/sliding_windows.ipynb
      - section: Watching a stream
        contents:
          - api/monitoring/monitor.ipynb
          - section: How it works
            contents:
              - api/monitoring/signals.ipynb
              - api/monitoring/dynamics.ipynb
              - api/monitoring/limits.ipynb
              - api/monitoring/excursions.ipynb
              - api/monitoring/baseline.ipynb
              - api/monitoring/faults.ipynb
              - api/monitoring/stream.ipynb
              - api/monitoring/arrivals.ipynb
              - api/monitoring/history.ipynb
      - section: Measuring memory
        contents:
          - api/clusters/durations.ipynb
          - api/clusters/paths.ipynb
          - api/clusters/distributions.ipynb
          - api/clusters/entropy.ipynb
          - api/clusters/power_law.ipynb
          - api/memory/hurst.ipynb
          - api/memory/estimate.ipynb
          - api/memory/rolling.ipynb
          - api/memory/many_series.ipynb
          - api/memory/difference.ipynb
          - section: How it works
            contents:
              - api/memory/adjustment.ipynb
              - api/memory/cleaning.ipynb
              - api/memory/spectrum.ipynb
              - api/memory/fitting.ipynb
              - api/memory/rivals.ipynb
              - api/memory/measurement.ipynb
              - api/clusters/paper_estimator.ipynb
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
          - benchmarks/changes_accuracy.ipynb
          - benchmarks/changes_tssb.ipynb
          - benchmarks/changes_rules.ipynb
          - benchmarks/changes_speed.ipynb
          - benchmarks/monitor.ipynb
          - benchmarks/monitor_peers.ipynb
          - benchmarks/hurst_accuracy.ipynb
          - benchmarks/hurst_rivals.ipynb
          - benchmarks/hurst_calibration.ipynb
          - benchmarks/hurst_rules.ipynb
          - benchmarks/hurst_speed.ipynb
          - benchmarks/loading.ipynb
          - benchmarks/interfaces.ipynb
      - sources.ipynb
      - section: Inside the package
        contents:
          - api/package.ipynb
          - api/core/results.ipynb
          - api/core/errors.ipynb
          - api/core/labels.ipynb
          - api/core/labelled.ipynb
          - api/core/subsample.ipynb
          - api/core/threads.ipynb
          - section: Reading files
            contents:
              - api/files/formats.ipynb
              - api/files/arrays.ipynb
              - api/files/text.ipynb
              - api/files/layout.ipynb
              - api/files/cells.ipynb
              - api/files/tables.ipynb
              - api/files/numbers.ipynb
              - api/files/dates.ipynb
              - api/files/timeline.ipynb
              - api/files/shapes.ipynb
          - section: Drawing
            contents:
              - api/plot/style.ipynb
              - api/plot/attractors.ipynb
              - api/plot/collections.ipynb
              - api/plot/fits.ipynb
              - api/plot/changes.ipynb
              - api/plot/monitor.ipynb
              - api/plot/clusters.ipynb
          - api/datasets/downloads.ipynb
          - api/explore/panel.ipynb
          - section: Behind the commands
            contents:
              - api/cli/options.ipynb
              - api/cli/inputs.ipynb
              - api/cli/pipes/lines.ipynb
              - api/cli/pipes/times.ipynb
              - api/cli/output.ipynb
              - api/cli/mistakes.ipynb
              - api/main.ipynb
