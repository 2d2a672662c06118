"""The cache saves work, and never changes a finding."""

import os
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from naming_lint.workspace import cache
from naming_lint.workspace.cache import FOLDER, Cache


@pytest.fixture
def expected(repo, fetcher, check_vague):
    """What a small project yields without a cache."""
    repo.commit({"app.py": fetcher(), "orders.py": fetcher("response", "order")})
    outcome = check_vague("--no-cache")
    assert outcome.names == ["tmp2"]
    assert not (repo.root / FOLDER).exists()
    return outcome


def entries(root):
    return sorted(root.glob(f"{FOLDER}/*/*"))


def test_cold_and_warm_runs_agree_and_git_sees_nothing(expected, repo, check_vague):
    assert check_vague() == expected
    written = {path: path.stat().st_mtime_ns for path in entries(repo.root)}
    assert written
    assert check_vague() == expected
    assert {path: path.stat().st_mtime_ns for path in entries(repo.root)} == written
    assert repo.git("status", "--porcelain").stdout == ""


def test_an_edit_counts_even_with_the_same_size_and_time(expected, repo, fetcher, check_vague):
    check_vague()
    before = (repo.root / "app.py").stat()
    os.utime(repo.write("app.py", fetcher("tmp3")), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert check_vague().names == ["tmp3"]


def test_an_edit_to_a_neighbour_counts(expected, repo, fetcher, check_vague):
    check_vague()
    repo.write("orders.py", fetcher("reply", "order"))
    assert check_vague() == check_vague("--no-cache") != expected


def test_other_rules_do_not_stick(expected, check_vague):
    assert check_vague("--ignore=vague").rows == []
    assert check_vague() == expected


def flip_a_bit(content, chance):
    position = chance.randrange(len(content))
    return content[:position] + bytes([content[position] ^ 1]) + content[position + 1 :]


@pytest.mark.parametrize(
    "damage",
    [flip_a_bit, lambda content, chance: content[: chance.randrange(len(content))]],
    ids=["flipped", "torn"],
)
def test_damaged_entries(expected, repo, check_vague, damage):
    check_vague()
    chance = random.Random(0)
    for path in entries(repo.root):
        path.write_bytes(damage(path.read_bytes(), chance))
    assert check_vague() == expected


def test_a_file_in_the_place_of_the_folder(expected, repo, check_vague):
    repo.write(FOLDER, "mine")
    assert check_vague() == expected
    assert repo.read(FOLDER) == "mine"


def test_read_only_project(expected, repo, check_vague, restrict):
    restrict(repo.root, 0o555)
    assert check_vague() == expected


def test_concurrent_runs(expected, check_vague):
    with ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(lambda _: check_vague(process=True), range(3)))
    assert [*outcomes, check_vague()] == [expected] * 4


def test_an_entry_belongs_to_one_key_and_model(tmp_path):
    Cache(tmp_path, "model").put("slot", "key", b"content")
    assert Cache(tmp_path, "model").get("slot", "key") == b"content"
    assert Cache(tmp_path, "model").get("slot", "other") is None
    assert Cache(tmp_path, "other").get("slot", "key") is None


def test_bounded_by_dropping_the_oldest(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_SHELF_BYTES", 1000)
    store = Cache(tmp_path, "model")
    for index in range(200):
        store.put(f"slot {index}", "key", bytes(300))
    for path in entries(tmp_path):
        os.utime(path, (1, 1))
    store.put("newest", "key", bytes(300))
    store.trim()
    assert sum(path.stat().st_size for path in entries(tmp_path)) <= 16 * 1000
    assert store.get("newest", "key") == bytes(300)
