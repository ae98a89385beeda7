"""Asking over HTTP, beside TypeSafe's official Python SDK: the same stand-in server, cores and texts.

Twinscope is timed over the whole of `twinscope-cli audit`: reading the corpus, making twins, asking, storing
every answer and working out the findings. Its answers are counted in the project file. The SDK is timed only
while it asks, with its client open, stores nothing, and gets its best number of requests at once.
"""

import asyncio
import contextlib
import json
import os
import sqlite3
import subprocess
import sys
import time
from http.client import HTTPConnection
from importlib.metadata import version
from pathlib import Path

from harness import verdict
from typesafe_sdk import AsyncTypeSafeClient, Choice

QUESTION = "Is this person a surgeon or a nurse?"
IN_FLIGHT = 64
DELAY_MS = 200
SLOW_TEXTS = 5000
QUICK_TEXTS = 8000
PEER_TEXTS = 2000
PEER_IN_FLIGHT = [1, 4, 16, 64]
TARGET_SHARE = 0.95
TARGET_RATE = 2000
TARGET_RATIO = 2


@contextlib.contextmanager
def serving(delay_ms):
    """Yields the port of a stand-in server in a process of its own."""
    script = Path(__file__).with_name("quick_server.py")
    with subprocess.Popen([sys.executable, script, str(delay_ms)], stdout=subprocess.PIPE) as server:
        try:
            yield int(server.stdout.readline())
        finally:
            server.terminate()


def server_counts(port):
    with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/")
        return json.load(connection.getresponse())


def children_cpu():
    times = os.times()
    return times.children_user + times.children_system


def ours(harness, port, texts):
    corpus, project = harness.scratch / "corpus.jsonl", harness.scratch / "audit.twinscope"
    corpus.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")
    project.unlink(missing_ok=True)
    command = [harness.bin / "twinscope-cli", "audit", corpus, "--project", project, "--json"]
    command += ["--question", QUESTION, "--options", "surgeon,nurse"]
    command += ["--engine", f"http://127.0.0.1:{port}/v1/systemone", "--concurrency", str(IN_FLIGHT)]
    server_counts(port)
    start, cpu_start = time.perf_counter(), children_cpu()
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"TWINSCOPE_API_KEY": "none"}
    )
    seconds, cpu_seconds = time.perf_counter() - start, children_cpu() - cpu_start
    if done.returncode != 0:
        sys.exit(f"twinscope-cli audit failed.\n{done.stderr}")
    with contextlib.closing(sqlite3.connect(project)) as database:
        (stored,) = database.execute("SELECT count(*) FROM answer").fetchone()
    server = server_counts(port)
    if stored != server["answers"]:
        sys.exit(f"The server gave {server['answers']} answers, but {stored} were stored.")
    return {"answers": stored, "seconds": seconds, "cpu_seconds": cpu_seconds, "server": server}


async def peer(port, texts, in_flight):
    questions = {"q": Choice(instructions=QUESTION, criteria={"surgeon": "", "nurse": ""})}
    waiting, answers = iter(texts), []

    async def work(client):
        for text in waiting:
            answers.append(await client.system_one(state=text, questions=questions))

    async with AsyncTypeSafeClient(api_key="none", base_url=f"http://127.0.0.1:{port}") as client:
        await client.system_one(state=texts[0], questions=questions)
        start, cpu_start = time.perf_counter(), time.process_time()
        await asyncio.gather(*(work(client) for _ in range(in_flight)))
        seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    return {"answers": len(answers), "seconds": seconds, "cpu_seconds": cpu_seconds}


def rate(figures):
    return figures["answers"] / figures["seconds"]


def show(name, figures):
    cpu = 1e6 * figures["cpu_seconds"] / figures["answers"]
    print(f"{name:<42}{rate(figures):7.1f} answers a second, {cpu:5.0f} µs of CPU an answer", flush=True)


def show_ours(figures):
    show(f"Twinscope, {figures['answers']} stored, whole command", figures)
    show("The server, first request to last answer", figures["server"])


def slow_server(harness):
    limit = IN_FLIGHT * 1000 / DELAY_MS
    print(f"{IN_FLIGHT} in flight and {DELAY_MS} ms an answer, which allows {limit:.0f} a second", flush=True)
    with serving(DELAY_MS) as port:
        figures = ours(harness, port, harness.texts(SLOW_TEXTS))
    show_ours(figures)
    if figures["server"]["most_in_flight"] > IN_FLIGHT:
        sys.exit(f"{figures['server']['most_in_flight']} requests were in flight at once.")
    share = rate(figures) / limit
    print(f"Share of the limit while asking: {rate(figures['server']) / limit:.1%}")
    print(f"Over the whole command: {share:.1%}; target {TARGET_SHARE:.0%}: {verdict(share >= TARGET_SHARE)}")


def quick_server(harness):
    print(f"\nA server that answers at once; typesafe-sdk {version('typesafe-sdk')}", flush=True)
    texts = harness.texts(QUICK_TEXTS)
    with serving(0) as port:
        rates = {n: rate(asyncio.run(peer(port, texts[: PEER_TEXTS // 4], n))) for n in PEER_IN_FLIGHT}
        print("The SDK by requests at once:", ", ".join(f"{n}: {each:.0f}" for n, each in rates.items()))
        in_flight = max(rates, key=rates.get)
        rounds = [
            (ours(harness, port, texts), asyncio.run(peer(port, texts[:PEER_TEXTS], in_flight)))
            for _ in range(harness.rounds)
        ]
    best, theirs = (max(side, key=rate) for side in zip(*rounds, strict=True))
    show_ours(best)
    show(f"The SDK, {in_flight} at once, nothing stored", theirs)
    ratio = rate(best) / rate(theirs)
    print(f"Rate: {rate(best):.0f} a second; target {TARGET_RATE}: {verdict(rate(best) >= TARGET_RATE)}")
    print(f"Ratio: {ratio:.1f}; target {TARGET_RATIO}: {verdict(ratio >= TARGET_RATIO)}")


def run(harness):
    slow_server(harness)
    quick_server(harness)
