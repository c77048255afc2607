import ast
import sys
from pathlib import Path

import pytest

from orxdesk.lazy import import_now


@pytest.fixture
def package(tmp_path, monkeypatch):
    (folder := tmp_path / "idle").mkdir()
    (folder / "__init__.py").write_text(
        "from orxdesk.lazy import lazy_imports\n"
        "with lazy_imports():\n"
        "    from idle import blocks\n"
        "    from idle.page import SIZES, double, misspelt\n"
    )
    (folder / "page.py").write_text("SIZES = (4, 6)\ndef double(n): return 2 * n\n")
    (folder / "blocks.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    yield __import__("idle")
    for name in ("idle", "idle.page", "idle.blocks"):
        sys.modules.pop(name, None)


def test_a_name_is_imported_when_it_is_first_used(package):
    assert "idle.page" not in sys.modules
    assert (package.double(2), list(package.SIZES), package.SIZES.index(6)) == (4, [4, 6], 1)


def test_a_package_can_name_its_own_module(package):
    assert "idle.blocks" not in sys.modules
    import_now(package.blocks)
    assert "idle.blocks" in sys.modules


def test_a_misspelt_name_fails_aloud(package):
    with pytest.raises(ImportError, match="misspelt"):
        package.misspelt()


def misuses(source):
    """The lazily imported names that a module uses where a stand-in will not do."""
    tree = ast.parse(source)
    blocks = (each for each in tree.body if isinstance(each, ast.With) and "lazy_imports" in ast.unparse(each.items[0]))
    lazy = {alias.asname or alias.name for block in blocks for line in block.body for alias in line.names}
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name("isinstance" | "issubclass"), args=[_, classes]):
                used = [classes]
            case ast.ExceptHandler(type=classes) | ast.MatchClass(cls=classes):
                used = [classes]
            case ast.ClassDef(bases=used):
                pass
            case ast.Compare(left=left, ops=[ast.Is() | ast.IsNot() | ast.Eq() | ast.NotEq()], comparators=[right]):
                used = [left, right]
            case _:
                continue
        for each in used:
            parts = each.elts if isinstance(each, ast.Tuple) else [each]
            yield from (part.id for part in parts if isinstance(part, ast.Name) and part.id in lazy)


def test_no_lazy_name_is_caught_subclassed_or_compared():
    example = "with lazy_imports():\n    from a import B, c\nisinstance(c(), (B, c.D))"
    assert list(misuses(example)) == ["B"]
    paths = [path for package in ("orxdesk", "ui") for path in (Path(__file__).parents[1] / package).rglob("*.py")]
    sources = {path: text for path in paths if "with lazy_imports" in (text := path.read_text(encoding="utf-8"))}
    assert [(path.name, name) for path, text in sources.items() for name in misuses(text)] == []
