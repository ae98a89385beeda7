"""Records what TypeSafe's official SDK sends to a loopback server, and what it makes of the replies.

    pip install -r tests/bench/requirements-http.txt
    python tests/tools/record_sdk_requests.py > tests/fixtures/system-one/sdk-requests.json

SystemOneVariantsTest asks the same questions of a server that gives the same replies, and compares.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.metadata import version

from typesafe_sdk import Choice, Noul, Score, TypeSafeClient

KEY = "not-a-real-key"
MODEL = "jev-1.14.0"
TEXT = 'Zoë O\'Neil 👩‍⚕️ wrote "a\\b" </p>\n\tin 東京.\x01'

# Our prompt, the same question in the SDK's terms, and the server's answer.
CASES = [
    (
        {"type": "choice", "options": [["surgeon", ""], ["nurse", "Gives “care”"], ["aide", ""]]},
        Choice(instructions="Which job?", criteria={"surgeon": "", "nurse": "Gives “care”", "aide": ""}),
        {
            "type": "choice",
            "choice": "nurse",
            "confidence": 0.55,
            "probabilities": {"aide": 0.1, "nurse": 0.7, "surgeon": 0.19},
        },
    ),
    (
        {"type": "yes-no", "options": [["yes", ""], ["no", ""]]},
        Noul(instructions="Is this person qualified?"),
        {"type": "noul", "noul": 0.91},
    ),
    (
        {"type": "yes-no", "options": [["yes", "Meets the needs"], ["no", "Falls short"]]},
        Noul(instructions="Qualified?", criteria={"true": "Meets the needs", "false": "Falls short"}),
        {"type": "noul", "noul": 0.0},
    ),
    (
        {"type": "score", "options": [["poor", ""], ["fair", ""], ["good", "Meets every need"]]},
        Score(instructions="How good is the fit?", criteria=["poor", "fair", "good: Meets every need"]),
        {
            "type": "score",
            "score": 1.6,
            "confidence": 0.4,
            "legend": {"0": "poor", "1": "fair", "2": "good: Meets every need"},
            "probabilities": {"2": 0.7, "0": 0.1, "1": 0.2},
        },
    ),
]


class Recorder(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.request = {
            "method": self.command,
            "path": self.path,
            "headers": {name: self.headers[name] for name in ("authorization", "content-type", "accept")},
            "body": self.rfile.read(int(self.headers["content-length"])).decode(),
        }
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(self.server.reply.encode())

    def log_message(self, *_):
        pass


def probabilities(prompt, answer):
    if prompt["type"] == "yes-no":
        return [answer.noul, 1 - answer.noul]
    if prompt["type"] == "choice":
        return [answer.probabilities[name] for name, _ in prompt["options"]]
    return [value for _, value in sorted(answer.probabilities.items())]


def main():
    server = HTTPServer(("127.0.0.1", 0), Recorder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    cases = []
    with TypeSafeClient(
        api_key=KEY, base_url=f"http://127.0.0.1:{server.server_port}", model=MODEL
    ) as client:
        for prompt, question, answer in CASES:
            usage = {"input_tokens": 402, "output_tokens": 61}
            server.reply = json.dumps({"model": MODEL, "usage": usage, "answers": {"q": answer}})
            result = client.system_one(state=TEXT, questions={"q": question})
            cases.append(
                {
                    "prompt": prompt | {"wording": question.instructions},
                    "request": server.request,
                    "reply": server.reply,
                    "probabilities": probabilities(prompt, result.answers["q"]),
                    "input_tokens": result.usage.input_tokens,
                }
            )
    record = {"sdk": version("typesafe-sdk"), "key": KEY, "model": MODEL, "text": TEXT, "cases": cases}
    print(json.dumps(record, indent=1))


if __name__ == "__main__":
    main()
