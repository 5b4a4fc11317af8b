"""Starts one of the comparison's processes. With no role, it is the one that starts the others."""

import sys
from importlib import import_module

ROLES = {"worker": "running.worker", "recorder": "seeds.recorder_process"}

if __name__ == "__main__":
    module = ROLES[sys.argv.pop(1)] if sys.argv[1] in ROLES else "comparison"
    import_module(f"codecraft_compare.{module}").main()
