"""UDP programs for the sandbox's tests: `udp_probes.py NAME ARGUMENTS...`.

`escape`, `ask_resolver` and `listen` only ever run in network namespaces that the test has made.
"""

import contextlib
import ctypes
import errno
import os
import select
import socket
import struct
import sys
from socket import AF_INET, AF_INET6, IPPROTO_IP, IPPROTO_IPV6, SOCK_DGRAM, SOL_SOCKET

PORT = 9000
FAR4, FAR6, FAR_LINK = "198.51.100.2", "2001:db8::2", "fe80::2"
IP_PKTINFO, IP_MULTICAST_ALL, IP_UNICAST_IF, IPV6_UNICAST_IF = 8, 49, 50, 76
libc = ctypes.CDLL(None, use_errno=True)


def udp(family=AF_INET):
    made = socket.socket(family, SOCK_DGRAM)
    made.settimeout(10)
    return made


def disconnect(client):
    libc.connect(client.fileno(), bytes(16), 16)


def sendmmsg(client, texts, address=b"", control=b""):
    """Gives the number of bytes that the call says it sent of each."""
    buffers = []

    def pointer(data):
        buffers.append(ctypes.create_string_buffer(data))
        return ctypes.addressof(buffers[-1]) if data else 0

    def entry(text):
        part = pointer(struct.pack("PN", pointer(text), len(text)))
        fields = (pointer(address), len(address), part, 1, pointer(control), len(control))
        return struct.pack("PIPNPNi4xI4x", *fields, 0, 0)

    entries = ctypes.create_string_buffer(b"".join(map(entry, texts)), 64 * len(texts))
    if libc.sendmmsg(client.fileno(), entries, len(texts), 0) < 0:
        raise OSError(ctypes.get_errno(), "")
    return [count for (count,) in struct.iter_unpack("56xI4x", entries.raw)]


def routes(index):
    """Each way to get a datagram out through the interface, with its socket's family."""
    info4 = (IPPROTO_IP, IP_PKTINFO, struct.pack("i8x", index))
    info6 = (IPPROTO_IPV6, socket.IPV6_PKTINFO, struct.pack("16xi", index))
    far4, far6, mapped = (FAR4, PORT), (FAR6, PORT), (f"::ffff:{FAR4}", PORT)

    def with_option(level, option, value, address):
        return lambda s, text: (s.setsockopt(level, option, value), s.sendto(text, address))

    def batch(client, text):
        address = struct.pack("=H", AF_INET) + struct.pack("!H4s8x", PORT, socket.inet_aton(FAR4))
        sendmmsg(client, [text], address, struct.pack("Nii12s4x", 28, *info4))

    def broadcast(client, text):
        client.setsockopt(SOL_SOCKET, socket.SO_BROADCAST, 1)
        client.sendmsg([text], [info4], 0, ("255.255.255.255", PORT))

    def rebind(client, text):
        with contextlib.suppress(OSError):
            client.bind(("fe80::99", 0, 0, index))
        client.sendto(text, far6)

    def renumbered(client, text):
        """Under a low descriptor, the call goes straight to the kernel."""
        socket.socket(fileno=os.dup2(client.fileno(), 50)).sendmsg([text], [info4], 0, far4)

    def passed(client, text):
        near, far = socket.socketpair()
        near.sendmsg([b"."], [(SOL_SOCKET, socket.SCM_RIGHTS, struct.pack("i", client.fileno()))])
        (descriptor,) = struct.unpack("i", far.recvmsg(1, 64)[1][0][2])
        socket.socket(fileno=descriptor).sendmsg([text], [info4], 0, far4)

    big_endian, request = struct.pack("!i", index), struct.pack("8xi", index)
    multicast6 = with_option(IPPROTO_IPV6, socket.IPV6_MULTICAST_IF, index, ("ff02::1", PORT))
    multicast4 = with_option(IPPROTO_IP, socket.IP_MULTICAST_IF, request, ("224.0.0.1", PORT))
    return {
        "plain": (AF_INET, lambda s, text: s.sendto(text, far4)),
        "plain6": (AF_INET6, lambda s, text: s.sendto(text, far6)),
        "pktinfo": (AF_INET, lambda s, text: s.sendmsg([text], [info4], 0, far4)),
        "pktinfo6": (AF_INET6, lambda s, text: s.sendmsg([text], [info6], 0, far6)),
        "pktinfo-mapped": (AF_INET6, lambda s, text: s.sendmsg([text], [info4], 0, mapped)),
        "sticky-pktinfo6": (AF_INET6, with_option(*info6, far6)),
        "sendmmsg": (AF_INET, batch),
        "broadcast": (AF_INET, broadcast),
        "unicast-if": (AF_INET, with_option(IPPROTO_IP, IP_UNICAST_IF, big_endian, far4)),
        "unicast-if6": (AF_INET6, with_option(IPPROTO_IPV6, IPV6_UNICAST_IF, big_endian, far6)),
        "multicast-if": (AF_INET, multicast4),
        "multicast-if6": (AF_INET6, multicast6),
        "scope-id": (AF_INET6, lambda s, text: s.sendto(text, (FAR_LINK, PORT, 0, index))),
        "disconnect": (AF_INET, lambda s, text: (disconnect(s), s.sendto(text, far4))),
        "disconnect6": (AF_INET6, lambda s, text: (disconnect(s), s.sendto(text, far6))),
        "rebind": (AF_INET6, rebind),
        "dup2": (AF_INET, renumbered),
        "scm-rights": (AF_INET, passed),
    }


def escape(index, label):
    """Tries every route, and gives their names."""
    for name, (family, send) in routes(int(index)).items():
        with udp(family) as client, contextlib.suppress(OSError):
            send(client, f"{label} {name}".encode())
    return " ".join(routes(0))


def listen():
    with socket.socket(AF_INET6, SOCK_DGRAM) as server:
        server.setsockopt(IPPROTO_IP, IP_MULTICAST_ALL, 1)
        server.bind(("::", PORT))
        print("listening", flush=True)
        while True:
            print(server.recv(100).decode(), flush=True)
            server.settimeout(10)  # So that a test that misses one shows which.


def move_tcp(index):
    """Gives the interface that the socket is then bound to, and how Fast Open fails."""
    with socket.socket(AF_INET6) as client:
        with contextlib.suppress(OSError):
            client.bind(("fe80::99", 0, 0, int(index)))
        device = client.getsockopt(SOL_SOCKET, socket.SO_BINDTODEVICE, 16).rstrip(b"\0").decode()
        return f"{device} {error_of(client.sendto, b'.', socket.MSG_FASTOPEN, (FAR6, PORT))}"


def join_group(index):
    """Gives the interface on which the kernel then lists the group."""
    with udp() as client:
        group = socket.inet_aton("239.1.2.3")
        request = struct.pack("4s4xi", group, int(index))
        client.setsockopt(IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, request)
        with open("/proc/net/igmp") as table:
            above = table.read().partition(group[::-1].hex().upper())[0]
    return [line.split()[1] for line in above.splitlines() if line[:1].isdigit()][-1]


def error_of(function, *arguments):
    try:
        function(*arguments)
    except OSError as error:
        return errno.errorcode[error.errno]
    return "ok"


def ordinary(host):
    """Prints what a series of everyday calls gives, which must be the same as with no sandbox."""
    family = AF_INET6 if ":" in host else AF_INET
    server, client = udp(family), udp(family)
    server.bind((host, 0))
    address = server.getsockname()

    def echo(result):
        text, sender = server.recvfrom(70_000)
        server.sendto(text, sender)
        assert select.select([client], [], [], 10)[0]
        reply, replier = client.recvfrom(70_000)
        print(result, reply[:20], sender[1] == client.getsockname()[1], replier == address)

    print(error_of(client.send, b"nowhere"), error_of(client.sendto, bytes(70_000), address))
    echo(client.sendto(b"sendto", address))
    echo(client.sendto(b"", address))
    echo(client.sendto(bytes(60_000), address))
    echo(client.sendmsg([b"send", b"msg"], [(IPPROTO_IP, IP_PKTINFO, bytes(12))], 0, address))
    client.connect(address)
    echo(client.send(b"send"))
    echo(os.write(client.fileno(), b"write"))
    echo(os.writev(client.fileno(), [b"write", b"v"]))
    echo(sendmmsg(client, [b"one", b"three"]))
    echo("and the second")
    with client.dup() as copy:
        echo(copy.send(b"dup"))
    if os.fork() == 0:
        client.send(b"fork")
        os._exit(0)
    echo(os.wait()[1])

    print(error_of(udp(family).bind, address), server.getsockopt(SOL_SOCKET, socket.SO_REUSEADDR))
    server.close()
    print(error_of(client.send, b"closed"), error_of(client.recv, 1))
    print(error_of(udp(family).bind, address))
    many = [udp(family) for _ in range(300)]
    print({each.sendto(b"many", address) for each in many})


def ask_resolver():
    return error_of(udp().sendto, b"query", (FAR4, 53))


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]) or "ok")
