"""Times DXC's library on one shader, and prints the milliseconds of each run.

usage: dxc.py LIBRARY SHADER.hlsl RUNS ARGUMENT...

The library is loaded, and has compiled the shader once, before the clock starts.
"""
import ctypes
import sys
import time
import uuid
from pathlib import Path

COMPILER = "73e22d93-e6ce-47f3-b5bf-f0664f39c1b0"
COMPILER_INTERFACE = "228b4687-5a6a-4730-900c-9702b2203f54"
RESULT_INTERFACE = "58346cda-dde7-4497-9461-6f87af5e0659"
# Positions in the interfaces' tables of methods.
RELEASE = 2
COMPILE = 3
GET_STATUS = 3
UTF8 = 65001


class Buffer(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("size", ctypes.c_size_t), ("encoding", ctypes.c_uint))


def guid(text: str) -> bytes:
    return uuid.UUID(text).bytes_le


def call(instance: ctypes.c_void_p, method: int, *arguments: object) -> int:
    table = ctypes.cast(instance, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    function = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * (1 + len(arguments)))(table[method])
    return int(function(instance, *arguments))


def main(library: str, shader: str, runs: str, *arguments: str) -> None:
    compiler = ctypes.c_void_p()
    if ctypes.CDLL(library).DxcCreateInstance(guid(COMPILER), guid(COMPILER_INTERFACE), ctypes.byref(compiler)):
        sys.exit(f"{library} makes no compiler")
    text = Path(shader).read_bytes()
    source = ctypes.byref(Buffer(text, len(text), UTF8))
    words = (ctypes.c_wchar_p * len(arguments))(*arguments)
    interface = guid(RESULT_INTERFACE)

    for run in range(1 + int(runs)):
        result = ctypes.c_void_p()
        start = time.perf_counter()
        failed = call(compiler, COMPILE, source, words, len(words), None, interface, ctypes.byref(result))
        elapsed = time.perf_counter() - start

        status = ctypes.c_int()
        if failed or call(result, GET_STATUS, ctypes.byref(status)) or status.value:
            sys.exit(f"DXC refuses {shader}")
        call(result, RELEASE)
        if run > 0:
            print(elapsed * 1000)


if __name__ == "__main__":
    main(*sys.argv[1:])
