"""Makes `time.time` tick 64 times a second, as it does on Windows.

Dask starts by waiting for five equal readings of it, which Wine's finer clock never gives.
"""

import time
from functools import partial

time.time = partial(lambda fine: int(fine() * 64) / 64, time.time)
