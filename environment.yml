# conda env create -f environment.yml && conda activate kora-home && kora start
name: kora-home
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.15
  - pip
  # The libraries come through pip, within pyproject.toml's bounds: conda-forge's anthropic and vcrpy are too old.
  - pip:
      - .[test]
