"""A bundle carries a notice for all that it holds, or is not built."""

import json
import sys
from importlib.metadata import distribution
from pathlib import Path

import arcade
import pylopdf_fonts_jp
import pytest
import python_calamine

from bundling import notices
from bundling.notices import MissingNotice, notices_for


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Stands for the whole of an installation."""
    installed = notices.distributions
    monkeypatch.setattr(notices, "distributions", lambda: installed(path=[str(tmp_path)]))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    return tmp_path


def test_real_wheels_fonts_and_python_are_all_there(monkeypatch):
    few = list(map(distribution, ["arcade", "python-calamine", "pylopdf-fonts-jp", "budoux"]))
    monkeypatch.setattr(notices, "distributions", lambda: few)
    files = [arcade.__file__, python_calamine.__file__, pylopdf_fonts_jp.sans_path(), json.__file__]
    text = notices_for(map(Path, files))
    assert "Paul Vincent Craven" in text, "arcade's is in its metadata, not in a file"
    assert "quick-xml" in text, "a crate that is compiled into a wheel"
    assert "Adobe" in text and "SIL OPEN FONT LICENSE" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "budoux" not in text


def test_a_file_from_nowhere_stops_the_build(site):
    with pytest.raises(MissingNotice, match=r"no package owns .*stray\.so"):
        notices_for([write(site / "stray.so")])


def test_a_wheel_that_only_names_its_licence_stops_the_build(site):
    write(site / "bare-1.dist-info/METADATA", "Name: bare\nVersion: 1\nLicense: MIT\n")
    write(site / "bare-1.dist-info/RECORD", "bare.py,,\nbare-1.dist-info/METADATA,,\n")
    with pytest.raises(MissingNotice, match="bare 1 has no notice"):
        notices_for([write(site / "bare.py")])


def test_libraries_from_conda_and_homebrew_are_listed_over_their_notices(site):
    record = {
        "name": "ffi",
        "version": "8",
        "files": ["ffi.dll"],
        "extracted_package_dir": str(site / "cache"),
    }
    write(site / "python/conda-meta/ffi.json", json.dumps(record))
    write(site / "cache/info/licenses/LICENSE", "Terms of ffi")
    write(site / "Cellar/xz/5/COPYING", "Terms of xz")
    text = notices_for([write(site / "python/ffi.dll"), write(site / "Cellar/xz/5/lib/liblzma.5.dylib")])
    places = [text.index(part) for part in ("ffi.dll", "Terms of ffi", "liblzma.5.dylib", "Terms of xz")]
    assert places == sorted(places)
