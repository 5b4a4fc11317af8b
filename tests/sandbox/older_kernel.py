"""Stands in for python3 on a kernel with an older Landlock: `older_kernel.py ABI ... SCRIPT`.

With ABI 0 there is none. Otherwise it refuses what that version did not know, as the kernel did.
"""

import ctypes
import errno
import runpy
import struct
import sys

CREATE_RULESET = 444
ABI = int(sys.argv[1])
RIGHT_COUNT = {0: 0, 1: 13, 2: 14, 3: 15, 4: 15, 5: 16}[ABI]


def fail(code):
    ctypes.set_errno(code)
    return -1


class OlderLibrary(ctypes.CDLL):
    def syscall(self, number, *arguments):
        real = self["syscall"]
        if number.value != CREATE_RULESET:
            return real(number, *arguments)
        if ABI == 0:
            return fail(errno.ENOSYS)
        if arguments[0] is None:
            return min(ABI, real(number, *arguments))
        rights, _, scopes = struct.unpack("QQQ", arguments[0])
        return fail(errno.EINVAL) if rights >> RIGHT_COUNT or scopes else real(number, *arguments)


ctypes.CDLL = OlderLibrary
runpy.run_path(sys.argv[-1], run_name="__main__")
