"""`kora model`: fetch an open model, see that it runs, and only then make it the learner's."""

from importlib.util import find_spec

import httpx2
from huggingface_hub.errors import HFValidationError

from kora_home.api.open_model import weights
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.wire import Rejection
from kora_home.content import CourseError

_UNHARMED = "The course works as before."


def set_up(wanted: str | None) -> None:
    """Set up the course's own model, or the GGUF that is named."""
    if not find_spec("xllamacpp"):
        raise CourseError(
            "llama.cpp is not built for this kind of computer, so nothing was fetched. "
            f"Run a model in Ollama, and use local mode: see docs/modes.md. {_UNHARMED}"
        )
    model = _obtain(wanted)
    try:
        OpenModel(trial=model).reply({"max_tokens": 1, "messages": [{"role": "user", "content": "Hello."}]})
    except (CourseError, Rejection) as error:
        raise CourseError(f"{error}\n{_UNHARMED}") from None
    weights.choose(model)
    print(f"{model.name} is ready, in {model.path}")
    print("It now answers whatever is not recorded. In a notebook that is open, run the first code cell again.")


def _obtain(wanted: str | None) -> weights.Weights:
    again = f"run the command again: what has arrived is kept. {_UNHARMED}"
    try:
        return weights.obtain(wanted)
    except KeyboardInterrupt:
        raise CourseError(f"\nStopped. To go on, {again}") from None
    except (OSError, httpx2.HTTPError, HFValidationError) as error:
        if getattr(error, "errno", None):
            fix = f"Mend that or set KORA_DATA to another folder, and {again}"
            raise CourseError(f"The model could not be saved: {error}. {fix}") from None
        cause = f"The course could not fetch {wanted or weights.GRANITE} from huggingface.co ({type(error).__name__})."
        raise CourseError(f"{cause} Check your network and the name, and {again}") from None
