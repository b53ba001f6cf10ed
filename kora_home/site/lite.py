"""JupyterLite, with the starter notebooks in it."""

import json
from pathlib import Path

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from kora_home.content import CourseError, write_whole
from kora_home.course.workspace import course_files
from kora_home.site import runtime
from kora_home.site.tools import PYTHON, run

_KERNEL = {
    "pyodideUrl": "./python/boot.mjs",
    # The kernel installs each of these that is not named here. boot.mjs brings them.
    "loadPyodideOptions": {
        "packages": ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
    },
}
_PAGE = {
    "appName": "Kora Home",
    "appUrl": "./tree",
    "faviconUrl": "./../assets/images/favicon.png",
    "exposeAppInBrowser": True,
    "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: _KERNEL},
}
_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {
        "autosaveInterval": 2,
        "defaultViewers": {"markdown": "Markdown Preview"},
    },
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
}


def write(target: Path, scratch: Path) -> None:
    """Build the app in a folder. It shows one notebook a tab, which fits a phone and runs only one Python."""
    kernel, widgets = _extension(PYODIDE_KERNEL_NPM_NAME), _extension("@jupyter-widgets/jupyterlab-manager")
    runtime.write(scratch / "python", kernel / "static" / "pypi", scratch)
    source = scratch / "lite"
    for name, data in course_files():
        # JupyterLite shows a picture only if it is plain ASCII.
        plain = data.decode().encode("ascii", "xmlcharrefreplace") if name.endswith(".svg") else data
        write_whole(source / "files" / name, plain)
    options = {
        "apps": ["notebooks", "tree", "edit"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(target),
    }
    options |= {"ignore_sys_prefix": True, "federated_extensions": [str(kernel), str(widgets)]}
    for name, values in {
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": _PAGE},
        "overrides.json": _SETTINGS,
    }.items():
        write_whole(source / name, json.dumps(values).encode())
    run(*PYTHON, "jupyterlite_core", "build", cwd=source, failure="JupyterLite could not be built.")
    (scratch / "python").rename(target / "python")


def _extension(name: str) -> Path:
    for home in map(Path, jupyter_path("labextensions")):
        if (home / name).is_dir():
            return home / name
    raise CourseError(f"JupyterLab's extension {name} is missing. To find out why, run: kora doctor")
