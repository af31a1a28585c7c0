import json
import os

import pytest
from support import run


@pytest.fixture
def scratch(tmp_path):
    """A TMPDIR for the judge, which must be empty again afterwards."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    yield folder
    assert not list(folder.iterdir())


@pytest.fixture
def judge(tmp_path, scratch):
    """Judges a mutant under an awkward name. It gives the JSON, or else the finished process."""

    def judge(mutant, *flags, status=1, as_json=True, env=None):
        name = "my $(touch hacked) 'file'" + os.path.splitext(mutant.file)[1]
        (tmp_path / name).write_text(mutant.source)
        env = {"TMPDIR": str(scratch), **(env or {})}
        flags = ["--json"] * as_json + list(flags)
        done = run("judge", *flags, name, status=status, env=env, cwd=tmp_path)
        assert not (tmp_path / "hacked").exists()
        return json.loads(done.stdout) if as_json and status != 2 else done

    return judge
