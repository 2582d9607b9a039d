"""Writes one small log in the kinds of Parquet that only Arrow makes. Needs pyarrow and NumPy."""

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

FOLDER = Path(__file__).parent
STEPS = np.arange(12)
LOG: dict[str, Any] = {
    "time": STEPS / 2,
    "x": 1.25 * STEPS - 6,
    "y": 0.0 * STEPS,
    "z": 0.0 * STEPS + 1,
    "kills": STEPS % 5 // 4,
}


def write(name: str, columns: dict[str, Any], **options: object) -> None:
    pq.write_table(pa.table(LOG | columns), FOLDER / f"{name}.parquet", write_statistics=False, **options)


write("plain", {})
write("half_floats", {"x": LOG["x"].astype(np.float16)})
write("milliseconds", {"time": pa.array(500 * STEPS, pa.duration("ms"))})
write("nanoseconds", {"time": pa.array(500_000_000 * STEPS, pa.duration("ns"))})
write("split_unused", {"ping": STEPS}, use_dictionary=False, use_byte_stream_split=["ping"])
write("split", {"time": STEPS}, use_dictionary=False, use_byte_stream_split=["time"])
write("brotli", {}, compression="brotli")
