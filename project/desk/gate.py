"""Lets the template be checked and tested where it lies. `kora new` writes a copy of the gate in this file's place."""

from kora_home.gate import *  # noqa: F403
