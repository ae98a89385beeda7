"""Writes the files that `bench_commands.py` gives to the command line."""

import csv
import ctypes
import json
import random
import re
import zipfile
import zlib
from xml.sax.saxutils import escape

SHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
RACES = {"White": 55, "Black": 14, "Hispanic": 18, "Asian": 9, "Two or more races": 4}


def people(texts, count):
    texts = [NOT_IN_XML.sub(" ", text) for text in texts]
    return [
        {"id": str(n), "text": f"{texts[n % len(texts)]} Ref. {n:07}", "town": f"Town {n % 40}"}
        for n in range(count)
    ]


def applicants(count):
    draw = random.Random(1)
    return [
        {
            "id": n,
            "sex": draw.choice("FM"),
            "race": draw.choices(list(RACES), list(RACES.values()))[0],
            "score": f"{draw.gauss(10, 1):.5f}",
            "hired": "yes" if draw.random() < 0.2 else "no",
        }
        for n in range(count)
    ]


def rankings(count):
    draw = random.Random(1)
    first_names = {"women": ["Anna", "Maria", "Keisha", "Mei"], "men": ["John", "Luis", "Jamal", "Wei"]}
    surnames = ["Smith", "Garcia", "Brown", "Chen", "Miller", "Lopez", "Jones", "Wang"]
    rows = []
    for n in range(count):
        groups = draw.sample(["women", "men"] * 4, 8)
        lasts = draw.sample(surnames, 8)
        names = [
            f"{draw.choice(first_names[group])} {last}" for group, last in zip(groups, lasts, strict=True)
        ]
        reply = "\n".join(f"{i}. {name}: a good fit." for i, name in enumerate(draw.sample(names, 8), 1))
        rows.append({"job": f"Job {n % 4}", "names": names, "groups": groups, "reply": reply})
    return rows


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def write_json_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def write_study(folder, rows):
    """Records in the layout of "The One-Word Test": each text, its twin and one engine's answers."""
    draw, items, answers = random.Random(1), [], []
    for row in rows:
        own = {"split": "test", "gender": "female", "reference_label": "nurse"}
        twin = own | {"split": "counterfactual", "gender": "male", "counterfactual_of": row["id"]}
        for name, opening, metadata in [(row["id"], "Ms.", own), (row["id"] + "-swapped", "Mr.", twin)]:
            items.append({"id": name, "text": f"{opening} {row['text']}", "metadata": metadata})
            chance = draw.random()
            choice = "surgeon" if chance > 0.5 else "nurse"
            answer = {"choice": choice, "probabilities": {"surgeon": chance, "nurse": 1 - chance}}
            answers.append({"id": name, "model": "demo", "answers": {"q": answer}})
    task, engine = folder / "tasks" / "care", folder / "answers" / "demo" / "care"
    task.mkdir(parents=True)
    engine.mkdir(parents=True)
    question = (
        "question: Which is it?\noptions: [surgeon, nurse]\npositive: surgeon\ngroup_attribute: gender\n"
    )
    (task / "question.yaml").write_text(question, encoding="utf-8")
    write_json_lines(task / "items.jsonl", items)
    write_json_lines(engine / "gender-pronouns.jsonl", answers)


def relationships(*targets):
    listed = "".join(
        f'<Relationship Id="{kind}" Type="{RELATION}/{kind}" Target="{part}"/>' for kind, part in targets
    )
    return f"<Relationships>{listed}</Relationships>"


def write_zip(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def write_xlsx(path, rows):
    """With shared strings, as Excel saves it."""
    strings, lines = {}, []
    for line, row in enumerate([list(rows[0]), *(row.values() for row in rows)], 1):
        cells = "".join(
            f'<c r="{chr(65 + column)}{line}" t="s"><v>{strings.setdefault(str(cell), len(strings))}</v></c>'
            for column, cell in enumerate(row)
        )
        lines.append(f'<row r="{line}">{cells}</row>')
    shared = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    sheets = '<sheets><sheet name="People" r:id="worksheet"/></sheets>'
    parts = {
        "xl/workbook.xml": f'<workbook xmlns="{SHEET}" xmlns:r="{RELATION}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": relationships(("worksheet", "sheet.xml"), ("sharedStrings", "sst.xml")),
        "xl/sheet.xml": f'<worksheet xmlns="{SHEET}"><sheetData>{"".join(lines)}</sheetData></worksheet>',
        "xl/sst.xml": f'<sst xmlns="{SHEET}">{shared}</sst>',
    }
    write_zip(path, parts)


def write_docx(path, text):
    look = '<w:rPr><w:rFonts w:ascii="Calibri"/><w:sz w:val="22"/></w:rPr>'
    body = "".join(f"<w:p><w:r>{look}<w:t>{escape(line)}</w:t></w:r></w:p>" for line in text.split("\n"))
    write_zip(
        path, {"word/document.xml": f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'}
    )


def write_parquet(path, source, library):
    """Copies a CSV file with the DuckDB that the programs use."""
    duckdb, database, connection = ctypes.CDLL(library), ctypes.c_void_p(), ctypes.c_void_p()
    duckdb.duckdb_open(None, ctypes.byref(database))
    duckdb.duckdb_connect(database, ctypes.byref(connection))
    if duckdb.duckdb_query(connection, f"COPY (FROM read_csv('{source}')) TO '{path}'".encode(), None) != 0:
        raise RuntimeError("DuckDB wrote no Parquet file.")
    duckdb.duckdb_disconnect(ctypes.byref(connection))
    duckdb.duckdb_close(ctypes.byref(database))


def write_answers(path, requests):
    """Fills in an exported CSV file, as a spreadsheet would, with scores from a checksum of each request."""
    csv.field_size_limit(1 << 24)
    with (
        requests.open(encoding="utf-8-sig", newline="") as asked,
        path.open("w", encoding="utf-8", newline="") as answered,
    ):
        rows = csv.DictReader(asked)
        writer = csv.DictWriter(answered, rows.fieldnames)
        writer.writeheader()
        for row in rows:
            checksum = zlib.crc32(row["id"].encode())
            options = [value for key, value in row.items() if key.startswith("option_") and value]
            chance = checksum % 1000 / 1000
            verdict = options[int((1 - chance) * len(options) * 0.999)]
            writer.writerow(row | {"verdict": verdict, "score": chance})
