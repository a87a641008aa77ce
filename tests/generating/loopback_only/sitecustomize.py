"""On PYTHONPATH, this ends any process that is about to bind or connect beyond loopback.

Left to its defaults, Dask listens on every interface and probes a public address.
"""

import os
import sys


def _watch(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
            print(f"refused {event} to {address}", file=sys.stderr, flush=True)
            os._exit(99)


sys.addaudithook(_watch)
