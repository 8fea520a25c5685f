"""Test the size of packages and the uniqueness of class names, without importing any module."""

import ast
from collections import Counter, defaultdict
from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).parents[1] / "wildsurvey"
MAX_WORKFLOW_MODULES = 30
MAX_MODULES = 15


def list_source_paths():
    """Return the path of every Python file, relative to `PACKAGE_DIRECTORY`."""
    paths = [path.relative_to(PACKAGE_DIRECTORY) for path in PACKAGE_DIRECTORY.rglob("*.py")]
    assert paths
    return paths


def test_packages_do_not_exceed_module_limit():
    module_counts = Counter(
        path.parent.as_posix() for path in list_source_paths() if path.name != "__init__.py"
    )
    oversized_packages = {
        package: module_count
        for package, module_count in module_counts.items()
        if module_count > (MAX_WORKFLOW_MODULES if package == "workflows" else MAX_MODULES)
    }
    assert oversized_packages == {}


def test_class_names_are_unique():
    paths_by_class_name = defaultdict(list)
    for path in list_source_paths():
        for node in ast.walk(ast.parse((PACKAGE_DIRECTORY / path).read_bytes())):
            if isinstance(node, ast.ClassDef):
                paths_by_class_name[node.name].append(path.as_posix())
    assert {name: paths for name, paths in paths_by_class_name.items() if len(paths) > 1} == {}
