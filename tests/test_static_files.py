"""Styles and scripts, from a real server."""

import re
import zlib
from urllib.request import ProxyHandler, Request, build_opener

from tests.server import ROOT
from tests.sockets import Screen


def test_a_long_script_comes_whole_in_one_gzip_stream_and_may_be_kept_for_a_year(rigged):
    folder = re.search(r'href="(/static/\w+/)css/base\.css"', Screen(rigged).visit("/")[1])[1]
    request = Request(
        f"{rigged.local}{folder}vendor/htmx.min.js", None, {"Accept-Encoding": "gzip"}
    )
    with build_opener(ProxyHandler({})).open(request) as script:
        first_stream = zlib.decompressobj(wbits=31).decompress(script.read())
        assert "max-age=31536000" in script.headers["Cache-Control"]
        assert "javascript" in script.headers["Content-Type"]
    assert first_stream == (ROOT / "static/vendor/htmx.min.js").read_bytes()
