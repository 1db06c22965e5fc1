"""The teacher's script at a toy size. It needs PyTorch, and the build in docs/teacher.md."""

import importlib.util
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOL = ROOT / "build/release/fivefold"
LIBRARY = ROOT / "build/release/libfivefold_teacher.so"
SCRIPT = ROOT / "tournaments/learning/teacher/learn.py"

# With a clock that ticks once for each reading, a phase is a number of steps.
RUNNER = f"""
import itertools, sys, types
sys.path.insert(0, {str(SCRIPT.parent)!r})
import learn
learn.time = types.SimpleNamespace(monotonic=itertools.count().__next__)
learn.main()
"""

pytestmark = pytest.mark.skipif(
    not (importlib.util.find_spec("torch") and LIBRARY.exists()),
    reason="the teacher needs PyTorch and the target fivefold_teacher",
)


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False)


def learn(games: Path, options: str) -> subprocess.CompletedProcess[str]:
    toy = f"--batch 16 --blocks 3 --width 16 --study 0 --play 0 --teach 0 {options}"
    return run(sys.executable, "-Bc", RUNNER, games, "--library", LIBRARY, *toy.split())


@pytest.fixture
def games(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.chdir(tmp_path)
    played = run(TOOL, "selfplay", "--out=a.games", "--games=90", "--nodes=100", "--all-rules")
    assert played.returncode == 0, played.stderr
    return Path("a.games")


def test_both_networks_learn_and_the_pupil_plays(games: Path) -> None:
    first = learn(games, "--out one --study 200 --play 130 --teach 20")
    assert first.returncode == 0, first.stderr
    policy_losses = re.findall(r"teacher 15: \d+ steps, losses \S+ (\S+)", first.stdout)
    assert float(policy_losses[-1]) < float(policy_losses[0]) - 0.3
    shipped = ROOT / "engine/gomoku/evaluation/network/shipped.net"
    assert Path("one/pupil.net").read_bytes() != shipped.read_bytes()
    played = run(TOOL, "selfplay", "--out=b.games", "--games=1", "--evaluation=one/pupil.net")
    assert played.returncode == 0, played.stderr

    second = learn(games, "--out two --teach 3 --teacher one/teacher.pt --start one/pupil.net")
    assert second.returncode == 0, second.stderr
    assert Path("two/pupil.net").read_bytes() == Path("one/pupil.net").read_bytes()


def test_bad_input_is_named_and_nothing_is_replaced(games: Path) -> None:
    assert learn(games, "--out one").returncode == 0
    saved = Path("one/teacher.pt").read_bytes()
    Path("half.pt").write_bytes(saved[: len(saved) // 2])
    for options, cause in (
        ("--out two --teacher half.pt", "half.pt is not a teacher.pt, or is damaged"),
        ("--out one", "one exists"),
        ("--out two --teacher a.games", "a.games is not a teacher.pt"),
        ("--out two --teacher one/teacher.pt --width 8", "needs --blocks 3 --width 16"),
        ("--out two --start a.games", "a.games"),
        ("--out two --threads 0", "0 is not from 1 to 64"),
    ):
        refused = learn(games, options)
        assert refused.returncode != 0
        assert cause in refused.stderr
        assert "Traceback" not in refused.stderr
    assert Path("one/teacher.pt").read_bytes() == saved
    assert not Path("two").exists()
