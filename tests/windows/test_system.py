"""What only Windows does."""

import ctypes
import os
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path

import pygame
import pytest

from game.core.errors import InputError
from game.registry import rules_for
from game.storage.claim import Claim
from game.storage.record import read_record
from game.storage.textfile import append_to_file, replace_file
from game.window.input.composition import whole_composition
from net.system.interfaces import routers

MAIN = Path(__file__).parents[2] / "main.py"
HOST = "host zooloretto --seats hard,easy --think 0.001 --headless --bind 127.0.0.1 --port 0 --no-announce"


def test_a_file_is_replaced_once_a_virus_scanner_lets_go_of_it(tmp_path, monkeypatch):
    path = tmp_path / "小明 的.jsonl"
    path.write_bytes(b"old")
    scanner = path.open("rb")
    monkeypatch.setattr("time.sleep", lambda _: scanner.close())
    replace_file(path, b"new")
    assert scanner.closed and path.read_bytes() == b"new"


def test_a_file_that_stays_open_is_left_whole_and_can_still_be_added_to(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_bytes(b"old")
    with path.open("rb"):
        with pytest.raises(PermissionError):
            replace_file(path, b"new")
        append_to_file(path, b"er")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"older"]


def test_a_game_has_one_claim_however_its_name_is_spelt_and_leaves_no_lock(tmp_path):
    path = tmp_path / "saves" / "Game.jsonl"
    replace_file(path, b"")
    claim = Claim(path)
    with pytest.raises(InputError, match="another window"):
        Claim(Path(str(path).upper()))
    replace_file(path, b"new")
    claim.release()
    assert list(path.parent.iterdir()) == [path]


def test_with_no_console_the_bots_process_starts_and_a_game_is_saved(tmp_path):
    record, failures = tmp_path / "game.jsonl", tmp_path / "failures.log"
    script = (
        f"import logging, sys; logging.basicConfig(filename={str(failures)!r}); assert sys.stdout is None\n"
        f"sys.path.insert(0, {str(MAIN.parent)!r}); import main; sys.exit(main.main())"
    )
    command = [Path(sys.executable).with_name("pythonw.exe"), "-c", script, *HOST.split(), "--record", record]
    bare = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES, hStdInput=0, hStdOutput=0, hStdError=0)
    assert subprocess.run(command, startupinfo=bare, creationflags=subprocess.DETACHED_PROCESS).returncode == 0
    assert read_record(record, rules_for).whole().finished
    assert failures.read_text() == ""


def test_output_is_utf_8_whatever_the_code_page(tmp_path):
    done = subprocess.run([sys.executable, MAIN, "replay", tmp_path / "棋局 1.jsonl"], capture_output=True)
    assert done.returncode == 2
    assert "棋局 1.jsonl" in done.stderr.decode("utf-8")


def test_a_long_composition_is_read_whole_from_the_input_method(monkeypatch):
    pygame.display.quit()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    pygame.display.init()
    window = pygame.Window()
    try:
        window.focus()
        pygame.key.start_text_input()
        pygame.event.get()
        imm, phrase = ctypes.windll.imm32, "我們今天晚上一起來玩動物樂園好不好"
        imm.ImmGetContext.restype = ctypes.c_ssize_t
        context = ctypes.c_void_p(imm.ImmGetContext(ctypes.c_void_p(window.handle)))
        if not imm.ImmSetCompositionStringW(context, 9, phrase, 2 * len(phrase), None, 0):
            pytest.skip("no input method is switched on")
        (*_, event) = pygame.event.get(pygame.TEXTEDITING)
        assert event.text == phrase[:10]
        assert whole_composition("", event) == phrase
    finally:
        window.destroy()
        pygame.display.quit()


@pytest.mark.skipif("WINDOWS_PYTHON" not in os.environ, reason="needs the network of scripts/wine.sh")
def test_the_router_is_found():
    assert routers() == [IPv4Address("10.77.9.1")]
