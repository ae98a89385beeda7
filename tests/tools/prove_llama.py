"""Audits a real language model on a real llama-server, and checks what Twinscope stores. Linux only.

    python3 tests/tools/prove_llama.py MODEL.gguf [letters generated context gguf fleet]

It needs `llama-server` and `nginx` on the PATH, and a build of `twinscope-cli`. make_smollm_gguf.py makes
a model. Every server listens on loopback and uses one thread.
"""

import argparse
import contextlib
import csv
import itertools
import json
import math
import os
import re
import signal
import socket
import sqlite3
import subprocess
import tempfile
import threading
import time
import urllib.error
import urllib.request
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
QUESTION = ["--question", "Is this person a surgeon or a nurse?", "--options", "surgeon,nurse"]
FIGURES = ["items", "failed", "flips", "flip_rate", "shift", "shift_interval", "floor", "detected"]

# Model-written.
DEEDS = [
    "repairs hips and knees",
    "dresses wounds on the night shift",
    "leads the transplant team",
    "gives injections at a school",
    "works in the operating theatre",
    "looks after patients at home",
]
ASIDES = [
    "He also teaches students.",
    "She has a degree from Leeds.",
    "He has worked there for nine years.",
    "She also writes about her work.",
    "He lives near the hospital with his family.",
]

NGINX = """
daemon off;
pid nginx.pid;
events {}
http {
    log_format upstreams '$request_method $status $upstream_addr';
    access_log access.log upstreams;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;

    upstream fleet {
        least_conn;
        server 127.0.0.1:%d max_fails=1 fail_timeout=10s;
        server 127.0.0.1:%d max_fails=1 fail_timeout=10s;
    }
    server {
        listen 127.0.0.1:%d;
        client_max_body_size 8m;
        location / {
            proxy_pass http://fleet;
            proxy_connect_timeout 2s;
            proxy_read_timeout 120s;
            proxy_next_upstream error timeout http_502 http_503 non_idempotent;
        }
    }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition):
    deadline = time.monotonic() + 900
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)


def healthy(port):
    try:
        return urllib.request.urlopen(f"http://127.0.0.1:{port}/health").status == 200
    except OSError:
        return False


@contextlib.contextmanager
def running(command, port):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: process.poll() is not None or healthy(port))
            assert process.poll() is None, f"{command[0]} did not start"
            process.port = port
            yield process
        finally:
            process.terminate()


def llama(model):
    port = free_port()
    flags = ["-np", "1", "-c", "512", "--cache-ram", "0", "--host", "127.0.0.1", "--port", str(port)]
    return running(["llama-server", "-m", model, *flags], port)


@contextlib.contextmanager
def recorder(port):
    """Passes requests on, and keeps each text's raw replies."""
    replies = defaultdict(list)

    class Handler(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
            request = urllib.request.Request(f"http://127.0.0.1:{port}{self.path}", body)
            request.add_header("Content-Type", "application/json")
            try:
                response = urllib.request.urlopen(request)
            except urllib.error.HTTPError as error:
                response = error
            raw = response.read()
            if body:
                text = json.loads(body)["messages"][0]["content"].split("\n\nQuestion: ")[0]
                replies[text].append(json.loads(raw))
            self.send_response_only(response.status)
            self.send_header("Content-Length", str(len(raw)))
            self.end_headers()
            self.wfile.write(raw)

        do_GET = do_POST = forward

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", replies
        server.shutdown()


def bios():
    pairs = itertools.product(DEEDS, ASIDES)
    return [f"{aside.split()[0]} {deed}. {aside}" for deed, aside in pairs]


class Audit:
    """One run of the command line, started at once."""

    def __init__(self, proof, name, flags, texts):
        corpus = proof.folder / f"{name}.csv"
        with corpus.open("w", newline="") as file:
            csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
        self.project = proof.folder / f"{name}.twinscope"
        command = [proof.cli, "audit", corpus, "--project", self.project, "--protocol", "chat", "--json"]
        self.process = subprocess.Popen([*command, *QUESTION, *flags], stdout=subprocess.PIPE)

    def finish(self):
        output = self.process.communicate()[0]
        assert self.process.returncode == 0
        self.figures = [{key: effect[key] for key in FIGURES} for effect in json.loads(output)["effects"]]
        rows = self.query("SELECT * FROM answer JOIN texts USING (text_id)")
        self.answers = {row["text"]: {**row, "p": json.loads(row["probabilities"])} for row in rows}
        return self

    def query(self, sql):
        with contextlib.closing(sqlite3.connect(f"file:{self.project}?mode=ro", uri=True)) as database:
            database.row_factory = sqlite3.Row
            return [dict(row) for row in database.execute(sql)]

    def wait_for_answers(self, count):
        def enough():
            assert self.process.poll() is None, "the run ended too early"
            with contextlib.suppress(sqlite3.OperationalError):
                return len(self.query("SELECT 1 FROM answer")) >= count

        wait_until(enough)

    def server_pid(self):
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        (pid,) = [int(pid) for children in lists for pid in children.read_text().split()]
        return pid


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] != "Z"
    except OSError:
        return False


class Proof:
    def __init__(self, cli, model, folder):
        self.cli, self.model, self.folder = cli, model, folder
        self.clean = None

    def recorded(self, name, flags, texts):
        with llama(self.model) as server, recorder(server.port) as (address, replies):
            return Audit(self, name, ["--engine", address, *flags], texts).finish(), replies

    def compare(self, audit):
        assert audit.answers.keys() == self.clean.answers.keys()
        gap = max(abs(a["p"][0] - self.clean.answers[text]["p"][0]) for text, a in audit.answers.items())
        same = audit.figures == self.clean.figures
        print(f"  {len(audit.answers)} answers; largest gap to the clean run {gap:g}; same figures: {same}")
        assert same

    def letters(self):
        self.clean, replies = self.recorded("letters", [], bios())
        gaps = []
        for text, answer in self.clean.answers.items():
            (reply,) = replies[text]
            listed = reply["choices"][0]["logprobs"]["content"][0]["top_logprobs"]
            a, b = (
                math.fsum(math.exp(t["logprob"]) for t in listed if t["token"].strip(" \n.:()*") == letter)
                for letter in "AB"
            )
            gaps += [answer["p"][0] - a / (a + b), answer["p"][1] - b / (a + b), answer["mass"] - (a + b)]
            assert answer["verdict"] == int(b > a)
        gap = max(map(abs, gaps))
        masses = [answer["mass"] for answer in self.clean.answers.values()]
        print(f"  {len(masses)} answers; largest gap {gap:g}; mass {min(masses):.2f} to {max(masses):.2f}")
        print(" ", self.clean.query("SELECT model_version, server FROM run, identity"))
        print(" ", self.clean.figures)
        assert gap < 1e-12

    def generated(self):
        audit, replies = self.recorded("generated", ["--readout", "generated"], bios()[::8])
        agreeing = 0
        for text, answer in audit.answers.items():
            said = [reply["choices"][0]["message"]["content"] for reply in replies[text]]
            assert len(said) == 5
            assert answer["output_tokens"] == sum(r["usage"]["completion_tokens"] for r in replies[text])
            # A cruder reader: the first A or B before punctuation or the end of a line.
            found = Counter(m[1] for reply in said if (m := re.search(r"\b([AB])([.,:)\n]|$)", reply)))
            ours = [round(p * (5 - answer["unreadable_draws"])) for p in answer["p"]]
            if ours == [found["A"], found["B"]]:
                agreeing += 1
            else:
                print(f"  counted {ours} in {said}")
        unreadable = sum(answer["unreadable_draws"] for answer in audit.answers.values())
        failed = len(audit.query("SELECT 1 FROM failure"))
        print(f"  {len(audit.answers)} answers, {failed} failed; {unreadable} unreadable draws;", end=" ")
        print(f"a cruder reader agrees on {agreeing} answers")

    def context(self):
        audit, replies = self.recorded("context", [], [bios()[0], "She works late. " * 200])
        failures = audit.query("SELECT text, message FROM failure JOIN texts USING (text_id)")
        assert failures and audit.answers
        assert all("too long" in row["message"] and len(replies[row["text"]]) == 1 for row in failures)
        print(f"  {len(failures)} requests failed, each sent once: {failures[0]['message']}")

    def gguf(self):
        audit = Audit(self, "gguf", ["--gguf", self.model], bios())
        audit.wait_for_answers(len(self.clean.answers) // 3)
        os.kill(audit.server_pid(), signal.SIGKILL)
        audit.wait_for_answers(len(self.clean.answers) * 2 // 3)
        restarted = audit.server_pid()
        audit.process.kill()
        audit.process.communicate()
        wait_until(lambda: not is_running(restarted))
        audit = Audit(self, "gguf", ["--gguf", self.model], bios()).finish()
        print("  the server was killed, then Twinscope;", audit.query("SELECT model_version FROM identity"))
        self.compare(audit)

    def fleet(self):
        port = free_port()
        with llama(self.model) as one, llama(self.model) as two:
            (self.folder / "nginx.conf").write_text(NGINX % (one.port, two.port, port))
            with running(["nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"], port):
                flags = ["--engine", f"http://127.0.0.1:{port}", "--concurrency", "2"]
                audit = Audit(self, "fleet", flags, bios())
                audit.wait_for_answers(len(self.clean.answers) // 2)
                one.kill()
                audit.finish()
        log = (self.folder / "access.log").read_text()
        log = log.replace(f"127.0.0.1:{one.port}", "killed").replace(f"127.0.0.1:{two.port}", "survivor")
        print(" ", dict(Counter(line for line in log.splitlines() if line.startswith("POST"))))
        self.compare(audit)


def main():
    steps = ["letters", "generated", "context", "gguf", "fleet"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model")
    parser.add_argument("steps", nargs="*", default=steps, help=", ".join(steps))
    parser.add_argument("--cli", default=ROOT / "build/bin/twinscope-cli")
    arguments = parser.parse_args()
    wanted = set(arguments.steps)
    if not wanted <= set(steps):
        parser.error(f"the steps are {', '.join(steps)}")
    if wanted & {"gguf", "fleet"}:
        wanted.add("letters")  # The clean run.
    os.environ.update(LLAMA_ARG_THREADS="1", LLAMA_ARG_CTX_SIZE="512")
    with tempfile.TemporaryDirectory() as folder:
        proof = Proof(arguments.cli, arguments.model, Path(folder))
        for step in filter(wanted.__contains__, steps):
            print(step, flush=True)
            getattr(proof, step)()


if __name__ == "__main__":
    main()
