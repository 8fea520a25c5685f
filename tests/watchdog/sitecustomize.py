"""Log and block non-loopback connections in every Python process started by a test server."""

import os
import sys

_LOOPBACK_HOSTS = {"localhost", "127.0.0.1", "::1", "", None}


def _block_external_connections(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in _LOOPBACK_HOSTS:
        with open(os.environ["REACHED_LOG"], "a") as log:  # noqa: PTH123
            print(event, host, file=log)
        raise OSError("The tests allow loopback alone.")


sys.addaudithook(_block_external_connections)
