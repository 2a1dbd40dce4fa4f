# CMake 3.25 does not know WASI; this file makes it a known platform.
