"""Small programs that the sandbox's tests run: `probes.py NAME ARGUMENTS...`.

Each prints what it got, or the name of the error that stopped it.
"""

import ctypes
import errno
import mmap
import os
import resource
import socket
import sys
import time


def call(number, *arguments):
    result = ctypes.CDLL(None, use_errno=True).syscall(number, *arguments)
    if result == -1:
        raise OSError(ctypes.get_errno(), "")
    return result


def landlock_abi():
    return call(444, None, 0, 1) if sys.platform == "linux" else "none"


def can_listen_to_seccomp():
    import struct

    allow_all = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0x7FFF0000))
    no_new_privileges, set_filter, new_listener = 38, 1, 8
    ctypes.CDLL(None).prctl(no_new_privileges, 1, 0, 0, 0)
    program = struct.pack("HP", 1, ctypes.addressof(allow_all))
    call({"x86_64": 317, "aarch64": 277}[os.uname().machine], set_filter, new_listener, program)


def can_copy_descriptors():
    call(438, call(434, os.getpid(), 0), 1, 0)


def wait_to_be_inspected():
    """Lets any process of the same user trace it, whatever Yama's setting."""
    set_tracer, anyone = 0x59616D61, ctypes.c_ulong(-1)
    ctypes.CDLL(None).prctl(set_tracer, anyone, 0, 0, 0)
    print("waiting", flush=True)
    time.sleep(60)


def read(path):
    with open(path, errors="replace") as file:
        return file.read()


def write(path):
    with open(path, "w") as file:
        file.write("changed")


def truncate(path):
    os.truncate(path, 0)


def link(path):
    os.link(path, "linked")


def open_memory(pid):
    os.open(f"/proc/{pid}/mem", os.O_RDONLY)


def trace(pid):
    seize = 0x4206
    call({"x86_64": 101, "aarch64": 117}[os.uname().machine], seize, int(pid), None, None)


def send_signal(pid):
    os.kill(int(pid), 0)


def signal_own_children():
    import subprocess

    first, second = (subprocess.Popen(["sleep", "60"], start_new_session=True) for _ in range(2))
    first.terminate()
    os.killpg(second.pid, 9)
    return f"{first.wait()} {second.wait()}"


def change_limits(pid):
    resource.prlimit(int(pid), resource.RLIMIT_CORE, (0, 0))


def identity():
    import getpass
    import pathlib
    import pwd

    return f"{pwd.getpwuid(os.getuid()).pw_name} {getpass.getuser()} {pathlib.Path.home()}"


def family_of(host):
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def fetch_tcp(host, port):
    with socket.create_connection((host, int(port)), timeout=10) as client:
        return client.recv(100).decode()


def send_udp(host, port, text):
    socket.socket(family_of(host), socket.SOCK_DGRAM).sendto(text.encode(), (host, int(port)))


def fetch_unix(path):
    with socket.socket(socket.AF_UNIX) as client:
        client.connect(path.replace("@", "\0"))
        return client.recv(100).decode()


def listen_abstract(name):
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("\0" + name)
        server.listen()
        print("listening", flush=True)
        for _ in range(10):
            server.accept()[0].sendall(b"hello")


def open_socket(family, kind, protocol="0"):
    socket.socket(getattr(socket, family), getattr(socket, kind), int(protocol))


def unbind(option):
    by_index = 62
    with socket.socket() as client:
        if option == "name":
            client.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"")
        else:
            client.setsockopt(socket.SOL_SOCKET, by_index, 0)


def io_uring():
    call(425, 1, ctypes.create_string_buffer(120))


def i386_getpid():
    # mov eax, 20; int 0x80; ret
    code = mmap.mmap(-1, 16, prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
    code.write(bytes.fromhex("b814000000cd80c3"))
    result = ctypes.CFUNCTYPE(ctypes.c_int)(ctypes.addressof(ctypes.c_char.from_buffer(code)))()
    if result < 0:
        raise OSError(-result, "")


def local_tcp(host):
    with socket.create_server((host, 0), family=family_of(host)) as server:
        client = socket.create_connection(server.getsockname()[:2])
        server.accept()[0].sendall(b"ok")
        return client.recv(2).decode()


def local_udp(host):
    with socket.socket(family_of(host), socket.SOCK_DGRAM) as server:
        server.bind((host, 0))
        send_udp(host, server.getsockname()[1], "ok")
        return server.recv(2).decode()


def local_unix(path):
    path = path.replace("@", f"\0inside-{os.getpid()}")
    with socket.socket(socket.AF_UNIX) as server, socket.socket(socket.AF_UNIX) as client:
        server.bind(path)
        server.listen()
        client.connect(path)
        server.accept()[0].sendall(b"ok")
        return client.recv(2).decode()


def local_asyncio():
    import asyncio

    async def exchange():
        server = await asyncio.start_server(lambda _, out: out.write(b"ok"), "localhost", 0)
        reader, _writer = await asyncio.open_connection(*server.sockets[0].getsockname()[:2])
        return (await reader.readexactly(2)).decode()

    return asyncio.run(exchange())


def local_processes(method):
    import multiprocessing

    context = multiprocessing.get_context(method)
    with context.Pool(2) as pool, context.Manager() as manager:
        return "".join(manager.list(pool.map(str.lower, "OK")))


def local_terminal():
    controller, terminal = os.openpty()
    os.write(terminal, b"ok")
    return os.read(controller, 2).decode()


def standard_library():
    import mimetypes
    import ssl

    mimetypes.init()
    ssl.create_default_context()
    socket.getservbyname("http")


def daemon(then_sleep="0"):
    """Prints the id of a process that has left our session and lost its parent."""
    reader, writer = os.pipe()
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            os.write(writer, b"%d" % os.getpid())
            time.sleep(60)
        os._exit(0)
    pid = os.read(reader, 20).decode()
    with open("daemon.tmp", "w") as file:
        file.write(pid)
    os.rename("daemon.tmp", "daemon.pid")
    time.sleep(float(then_sleep))
    return pid


def fork(count):
    for _ in range(int(count)):
        if os.fork() == 0:
            time.sleep(60)
            os._exit(0)


def reserve(megabytes):
    mmap.mmap(-1, int(megabytes) << 20, flags=mmap.MAP_PRIVATE)


def fill_shared_memory(megabytes, seconds, forks="0"):
    memory = mmap.mmap(-1, int(megabytes) << 20)
    for _ in range(int(megabytes)):
        memory.write(b"x" * (1 << 20))
    for _ in range(int(forks)):
        if os.fork() == 0:
            memory.find(b"y", 0)
            break
    time.sleep(float(seconds))


def write_megabytes(count):
    with open("large", "wb") as file:
        file.write(bytes(int(count) << 20))


def hold_nameless(kind, megabytes):
    """Keeps files that no folder lists, until it is stopped."""
    import tempfile

    libc = ctypes.CDLL(None)
    for _ in range(int(megabytes)):
        descriptor, path = (os.memfd_create("held"), "") if kind == "memfd" else tempfile.mkstemp()
        if path:
            os.unlink(path)
        os.write(descriptor, bytes(1 << 20))
        if kind == "mapped":
            libc.mmap(None, 4096, mmap.PROT_READ, mmap.MAP_SHARED, descriptor, ctypes.c_long(0))
            os.close(descriptor)
    time.sleep(60)


if __name__ == "__main__":
    try:
        print(globals()[sys.argv[1]](*sys.argv[2:]) or "ok")
    except OSError as error:
        print(errno.errorcode.get(error.errno, error))
