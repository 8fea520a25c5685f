import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from wildsurvey.networks import hub

DOWNLOAD_SCRIPT = "from wildsurvey.networks import hub; hub.download(hub.EMBEDDER)"


def test_download_queries_mirror_with_very_large_timeout(tmp_path):
    requested_paths = []

    class Mirror(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requested_paths.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Mirror) as mirror:
        threading.Thread(target=mirror.serve_forever, daemon=True).start()
        environment = os.environ | {
            "HF_ENDPOINT": f"http://127.0.0.1:{mirror.server_port}",
            "HF_HUB_ETAG_TIMEOUT": "1500000000",
            "HF_HUB_OFFLINE": "0",
            "NO_PROXY": "127.0.0.1",
            "WILDSURVEY_MODELS": str(tmp_path),
        }
        process = subprocess.run(
            [sys.executable, "-c", DOWNLOAD_SCRIPT],
            env=environment,
            capture_output=True,
            check=False,
        )
        mirror.shutdown()
    assert (
        requested_paths[0] == f"/facebook/dinov2-small/resolve/{hub.EMBEDDER.revision}/config.json"
    )
    assert b"facebook/dinov2-small could not be downloaded" in process.stderr
