"""A service container as Docker shows it: a name at 127.0.0.11, and an address off loopback.

It runs in a network namespace of its own, so nothing here touches the machine's network.
"""

import socket
import subprocess
import threading

ADDRESS = "198.51.100.7"
TYPE_A = b"\0\1"


def answer_questions(resolver):
    while True:
        query, asker = resolver.recvfrom(512)
        question = query[12 : query.index(b"\0", 12) + 5]
        record = b"\xc0\x0c\0\1\0\1\0\0\0\1\0\4" + socket.inet_aton(ADDRESS)
        answer = record if question.startswith(b"\x08database\0" + TYPE_A) else b""
        counts = b"\0\1\0" + bytes([bool(answer)]) + bytes(4)
        resolver.sendto(query[:2] + b"\x81\x80" + counts + question + answer, asker)


subprocess.run(f"ip link set lo up && ip address add {ADDRESS}/32 dev lo", shell=True, check=True)
resolver = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
resolver.bind(("127.0.0.11", 53))
threading.Thread(target=answer_questions, args=(resolver,), daemon=True).start()
server = socket.create_server((ADDRESS, 5432))
print("ready", flush=True)
while True:
    with server.accept()[0] as client:
        client.sendall(b"hello")
