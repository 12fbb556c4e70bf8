"""The program in Korean, and Korean text in PDFs."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from command import SOURCE_ROOT, run, scratch

SHAPES = ("circle 0 0 5", "circle 8 6 5")


def korean():
    if not Path(os.environ.get("LOCPATH", ""), "ko_KR.UTF-8").is_dir():
        raise unittest.SkipTest("no Korean locale in LOCPATH")
    return {"LC_ALL": "ko_KR.UTF-8", "LANGUAGE": "ko"}


def pdf_text(*args, env=None):
    with scratch() as folder:
        run(*args, folder / "결과.pdf", env=env)
        return subprocess.check_output(["pdftotext", "-raw", folder / "결과.pdf", "-"]).decode()


def test_help_is_korean():
    assert "사용법:" in run("--help", env=korean()).stdout
    assert "시드가 같으면 같은 미로가 나옵니다" in run("generate", "--help", env=korean()).stdout


def test_working_is_korean():
    working = run("collide", *SHAPES, env=korean()).stdout
    assert "피타고라스 정리" in working and "접함" in working, working
    assert not re.search("[a-z]{4}", working.replace("circle", "")), working


def test_error_reorders_its_values():
    with scratch() as folder:
        (folder / "잘린.map").write_text("type octile\nheight 5\nwidth 3\nmap\n...\n...\n")
        error = run("solve", folder / "잘린.map", status=2, env=korean()).stderr
    assert "잘린.map" in error and "5줄 중 2줄만" in error, error


def test_worksheet_is_korean():
    text = pdf_text("worksheet", "--count", 1, "--answers", "-o", env=korean())
    for words in ("길을 찾아보세요", "이름:", "날짜:", "정답"):
        assert words in text, text


def test_korean_title_prints_in_any_locale():
    title = "3학년 2반 미로 찾기"
    assert title in pdf_text("worksheet", "--count", 1, "--title", title, "-o")


def test_korean_name_prints_in_any_locale():
    name = "똠얌꿍 가게로 가는 길"
    with scratch() as folder:
        run("generate", "--seed", 1, "--name", name, "-o", folder / "미로.maze")
        assert name in pdf_text("convert", folder / "미로.maze")


def test_desktop_files_are_korean():
    built = Path(os.environ["PENTAMAZE"]).resolve().parents[1] / "data"
    for suffix, line in (("desktop", "Name[ko]=충돌 실험실"), ("metainfo.xml", '"ko">미로를 그리고'), ("xml", '"ko">미로<')):
        assert line in (built / f"io.github.pentamaze.Pentamaze.{suffix}").read_text(encoding="utf-8"), suffix


def test_translation_keeps_mnemonics():
    po = subprocess.check_output(["msgcat", "--no-wrap", SOURCE_ROOT / "po/ko.po"]).decode()
    labels = re.findall(r'^msgid "[^_"]*_(\w)[^_"]*"\nmsgstr "(.*)"', po, re.M)
    assert labels and not [text for key, text in labels if f"(_{key.upper()})" not in text]
