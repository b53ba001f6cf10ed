"""Which model the learner has, and fetching one from the hub. Nothing here runs unasked."""

import json
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from kora_home.api.settings import chosen_model_file, data_folder
from kora_home.content import CourseError, write_whole

GRANITE = "ibm-granite/granite-4.0-350m"
GRANITE_FILE = "granite-4.0-350m-q8_0.gguf"
_REVISION = "bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2"  # the weights behind the lessons' recordings
_PARTS = ["config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "model.safetensors"]
_DOWNLOAD, _CONVERTED = 712_000_000, 379_000_000  # bytes


@dataclass(frozen=True)
class Weights:
    """A GGUF file, and the name that its replies carry."""

    name: str
    path: Path


def chosen() -> Weights | None:
    """The model that `kora model` last set up, if any."""
    try:
        stored = json.loads(chosen_model_file().read_bytes())
        return Weights(stored["name"], Path(stored["path"]))
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError):
        raise CourseError(f"{chosen_model_file()} is damaged. To write it again, run: kora model") from None


def choose(weights: Weights) -> None:
    """Make this the learner's model."""
    stored = {"format": 1, "name": weights.name, "path": str(weights.path)}
    write_whole(chosen_model_file(), json.dumps(stored).encode())


def obtain(wanted: str | None) -> Weights:
    """The course's own model, a GGUF file on disk, or one from the hub as OWNER/REPOSITORY[/FILE.gguf]."""
    if wanted is None or wanted == GRANITE:
        return _granite()
    if (path := Path(os.path.expanduser(wanted)).resolve()).is_file():  # noqa: PTH111 (raises on ~typo)
        return Weights(path.stem, path)
    on_hub = re.fullmatch(r"((\w[\w.-]*)/[\w.-]+(?<!\.gguf))(?:/(.*))?", wanted)
    if not on_hub or Path(on_hub[2]).exists():  # a folder here, so the rest is a mistyped file
        raise CourseError(f"There is no file at {path}. Give a GGUF file, or a name on the hub: OWNER/REPOSITORY.")
    return _from_hub(on_hub[1], on_hub[3] or "")


def _granite() -> Weights:
    target = data_folder() / "models" / GRANITE_FILE
    if not target.exists():
        from huggingface_hub import hf_hub_download

        from kora_home.api.open_model.convert import convert

        download = target.with_suffix(".download")
        print(
            f"Fetching {GRANITE} (Apache-2.0): {_megabytes(_DOWNLOAD)} to download, {_megabytes(_CONVERTED)} to keep."
        )
        _make_room(download, _DOWNLOAD + _CONVERTED)
        for part in _PARTS:
            hf_hub_download(GRANITE, part, revision=_REVISION, local_dir=download, token=False)
        print("Preparing it for llama.cpp.")
        convert(download, download / target.name)
        (download / target.name).replace(target)
        shutil.rmtree(download)
    return Weights(GRANITE, target)


def _from_hub(repository: str, name: str) -> Weights:
    from huggingface_hub import hf_hub_download, model_info

    home = data_folder() / "models" / repository
    if not (home / name).is_file():
        files = model_info(repository, files_metadata=True).siblings or []
        sizes = {file.rfilename: file.size or 0 for file in files if file.rfilename.endswith(".gguf")}
        if not sizes:
            raise CourseError(f"{repository} has no GGUF file. Look on the hub for a repository that ends in -GGUF.")
        if name not in sizes and (name or len(sizes) > 1):
            choices = (f"  kora model {repository}/{each}  # {_megabytes(size)}" for each, size in sizes.items())
            raise CourseError("\n".join([f"Choose one of the files in {repository}:", *choices]))
        name = name or next(iter(sizes))
        print(f"Fetching {repository}/{name}: {_megabytes(sizes[name])}.")
        _make_room(home, sizes[name])
        hf_hub_download(repository, name, local_dir=home)
    return Weights(Path(name).stem, home / name)


def _make_room(folder: Path, size: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lacking = size - shutil.disk_usage(folder).free - sum(file.stat().st_size for file in folder.rglob("*"))
    if lacking > 0:
        raise CourseError(
            f"The disk that holds {data_folder()} needs {_megabytes(lacking)} more room. "
            "Free some, or set KORA_DATA to a folder on another disk, and run the command again."
        )


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"
