"""What the checks that drive a browser share."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NoReturn

import pytest
from playwright.async_api import Browser, async_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
]

# WCAG's contrast ratio between an element's text and the nearest solid background behind it.
CONTRAST = """element => {
    const parts = colour => colour.match(/[\\d.]+/g).map(Number);
    const linear = v => v <= 10 ? v / 3294 : ((v / 255 + 0.055) / 1.055) ** 2.4;
    const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    const paper = e => parts(getComputedStyle(e).backgroundColor);
    let behind = element;
    while (paper(behind)[3] < 0.5) behind = behind.parentElement;
    const ratio = light(parts(getComputedStyle(element).color)) / light(paper(behind));
    return Math.max(ratio, 1 / ratio);
}"""


def lacking(what: str) -> NoReturn:
    """Skip a check that needs something which is missing, except in CI, where it fails."""
    if os.environ.get("CI"):
        pytest.fail(f"needs {what}")
    pytest.skip(f"needs {what}")


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """The `chromium` on the PATH, without a window."""
    path = shutil.which("chromium") or lacking("chromium on the PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        await browser.close()
