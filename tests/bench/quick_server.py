"""A System One stand-in that costs as little as Python allows: `quick_server.py DELAY_MS`.

It prints its port, and answers a choice between surgeon and nurse from a checksum of the request. A GET gives
its counts since the last one.
"""

import asyncio
import json
import re
import sys
import time
import zlib

LENGTH = re.compile(rb"\r\ncontent-length: *(\d+)", re.IGNORECASE)


def response(body):
    content = json.dumps(body).encode()
    head = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
    return head.encode() + content


def answer(surgeon):
    choice = {
        "type": "choice",
        "choice": "surgeon" if surgeon >= 0.5 else "nurse",
        "confidence": round(abs(2 * surgeon - 1), 2),
        "probabilities": {"surgeon": surgeon, "nurse": round(1 - surgeon, 2)},
    }
    usage = {"input_tokens": 120, "output_tokens": 0}
    return response({"model": "quick-1", "usage": usage, "answers": {"q": choice}})


ANSWERS = [answer(percent / 100) for percent in range(101)]


class Counts:
    def __init__(self):
        self.reset()

    def reset(self):
        self.answers = self.in_flight = self.most_in_flight = 0
        self.first = self.last = None
        self.cpu_start = time.process_time()

    def take(self):
        counts = {
            "answers": self.answers,
            "most_in_flight": self.most_in_flight,
            "seconds": self.last - self.first if self.answers else 0,
            "cpu_seconds": time.process_time() - self.cpu_start,
        }
        self.reset()
        return counts


class Connection(asyncio.Protocol):
    def __init__(self, counts, delay):
        self.counts, self.delay, self.buffer = counts, delay, b""

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.buffer += data
        head, found, body = self.buffer.partition(b"\r\n\r\n")
        length = LENGTH.search(head)
        if not found or (length and len(body) < int(length[1])):
            return
        self.buffer = b""
        counts = self.counts
        if head.startswith(b"GET"):
            self.transport.write(response(counts.take()))
            return
        counts.first = counts.first or time.perf_counter()
        counts.in_flight += 1
        counts.most_in_flight = max(counts.most_in_flight, counts.in_flight)
        reply = ANSWERS[zlib.crc32(body) % len(ANSWERS)]
        if self.delay:
            asyncio.get_running_loop().call_later(self.delay, self.send, reply)
        else:
            self.send(reply)

    def send(self, reply):
        self.counts.in_flight -= 1
        self.counts.answers += 1
        self.counts.last = time.perf_counter()
        self.transport.write(reply)


async def main():
    counts, delay = Counts(), int(sys.argv[1]) / 1000
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: Connection(counts, delay), "127.0.0.1", 0, backlog=512)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
