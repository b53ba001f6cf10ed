import re
import typing
from datetime import date, datetime

import pytest
from anthropic._data.deprecated_models import DEPRECATED_MODELS
from anthropic.types import Model
from genai_prices import Usage, calc_price

from kora_home.api import settings
from kora_home.api.usage import models, prices

LISTED = set(typing.get_args(typing.get_args(Model)[0]))


def test_the_sdk_has_neither_dropped_nor_deprecated_the_default_model():
    assert settings.DEFAULT_MODEL in LISTED, "Choose a served model as DEFAULT_MODEL in settings.py."
    assert settings.DEFAULT_MODEL not in DEPRECATED_MODELS, "Choose a newer DEFAULT_MODEL in settings.py."


def test_the_served_models_are_those_that_the_sdk_lists_until_the_day_that_each_retires():
    days = {name: re.sub(r"(?<=\d)[a-z]{2},", "", day) for name, day in DEPRECATED_MODELS.items() if name in LISTED}
    retires = {name: datetime.strptime(day, "%B %d %Y").date() for name, day in days.items()}
    assert retires == models.RETIRES
    assert set(models.SERVED) == LISTED - {name for name, day in retires.items() if day <= date.today()}


def test_context_windows_agree_with_genai_prices():
    priced = [name for name in models.SERVED if prices.priced_as(name) == name]
    assert len(priced) > 15
    windows = {name: calc_price(Usage(), name, provider_id="anthropic").model.context_window for name in priced}
    assert {name: models.facts(name).context_window for name in priced} == windows


@pytest.mark.parametrize("name", ["", "smollm2", "kora-stand-in"])
def test_an_unknown_model_gets_the_facts_of_the_default(name):
    assert models.facts(name) == models.facts(settings.DEFAULT_MODEL)
