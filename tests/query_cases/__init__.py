"""For each query, parameters that give rows on the real build. A value may be a function."""

import importlib
import pkgutil

CASES = {
    name: case
    for module in pkgutil.iter_modules(__path__)
    for name, case in importlib.import_module(f"{__name__}.{module.name}").CASES.items()
}


def parameters(name, lexicon):
    return {key: value(lexicon) if callable(value) else value for key, value in CASES[name].items()}
