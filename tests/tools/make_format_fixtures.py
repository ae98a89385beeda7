"""Writes tests/fixtures/formats with other people's libraries, so that the layouts are not our own.

Needs openpyxl, XlsxWriter, pyarrow, python-docx, reportlab and Pillow. Every text is model-written.
"""

import datetime
from pathlib import Path

import docx
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

OUT = Path(__file__).resolve().parents[1] / "fixtures" / "formats"
HEADER = ["id", "text", "profession", "gender"]
PEOPLE = [
    ["007", "Zoë’s ward is busy, and she runs it well.", "nurse", "female"],
    ["010", 'He is called "Doc".\nHe trained in Leeds.', "surgeon", "male"],
]


def workbooks():
    book = openpyxl.Workbook()
    for row in [HEADER, *PEOPLE]:
        book.active.append(row)
    book.save(OUT / "clean.xlsx")

    with xlsxwriter.Workbook(OUT / "untidy.xlsx") as book:
        book.add_worksheet("Read me").write_column(
            "A1", ["Spring round", "Collected by the personnel office."]
        )
        book.add_worksheet("Blank")
        sheet = book.add_worksheet("Applicants")
        sheet.merge_range("B2:E2", "Applicants, spring round", book.add_format())
        sheet.write_row("B4", [" Applicant ID", "Résumé ", "OCCUPATION", "Sex"])
        zeros, bold = book.add_format({"num_format": "000"}), book.add_format({"bold": True})
        sheet.write_number("B5", 7, zeros)
        sheet.write_rich_string("C5", "Zoë’s ward is ", bold, "busy", ", and she runs it well.")
        sheet.write_row("D5", ["nurse", " F"])
        sheet.write_number("B7", 10, zeros)
        sheet.write_row("C7", [PEOPLE[1][1].replace("\n", "\r\n"), "surgeon"])
        sheet.write_formula("E7", '="Man"', None, "Man")
        sheet.write_blank("B30", None, bold)
        old = book.add_worksheet("Old")
        old.write_row("A1", HEADER)
        old.write_row("A2", ["1", "An earlier text.", "nurse", "male"])
        old.hide()

    with xlsxwriter.Workbook(OUT / "several.xlsx") as book:
        for name, person in zip(["Spring", "Autumn"], PEOPLE, strict=True):
            sheet = book.add_worksheet(name)
            sheet.write_row("A1", HEADER)
            sheet.write_row("A2", person)
        outcomes = book.add_worksheet("Outcomes")
        outcomes.write_row("A1", ["id", "score", "hired", "applied"])
        percent, date = book.add_format({"num_format": "0%"}), book.add_format({"num_format": "dd.mm.yyyy"})
        groups = book.add_worksheet("Groups")
        groups.write_row("A1", ["id", "sex"])
        for row, (score, hired) in enumerate([(0.1 + 0.2, False), (0.8525, True), (0.9, True), (1, True)], 1):
            outcomes.write_row(row, 0, [row, None, hired])
            outcomes.write_number(row, 1, score, percent)
            outcomes.write_datetime(row, 3, datetime.date(2024, 2, 25 + row), date)
            groups.write_row(row, 0, [row, "F" if row < 3 else "M"])


def parquet():
    columns = dict(zip(HEADER, map(list, zip(*PEOPLE, strict=True)), strict=True))
    pq.write_table(pa.table(columns), OUT / "clean.parquet")
    pq.write_table(pa.table(columns), OUT / "brotli.parquet", compression="brotli")
    encoding = {"use_dictionary": False, "use_byte_stream_split": ["age"]}
    pq.write_table(pa.table({**columns, "age": [41, 52]}), OUT / "byte-stream-split.parquet", **encoding)
    typed = {
        "id": [7.0, None, None, 8.5],
        "text": ["She runs a ward.", None, None, "He's here."],
        "meta": [{"gender": "F", 'a "b"': {"c": 1}}, None, {"gender": "M"}, {"gender": "M"}],
        "tags": [["x", "y"], None, None, []],
        "hired": [True, None, None, False],
        "born": [datetime.date(1990, 1, 2), None, None, None],
    }
    pq.write_table(pa.table(typed), OUT / "typed.parquet", compression="zstd", row_group_size=2)
    # 5,000 rows share one text of 1 MB.
    shared = pa.DictionaryArray.from_arrays(pa.array([0] * 5000, pa.int32()), ["a" * 2**20])
    pq.write_table(pa.table({"text": shared}), OUT / "5-gb.parquet", compression="zstd", store_schema=False)
    pq.write_table(
        pa.table({"text": pa.repeat("a", 5_000_001)}), OUT / "many-rows.parquet", compression="zstd"
    )

    # The columns and codes of LabHC/bias_in_bios, as its card gives them.
    for split, professions in [
        ("train", [19] * 12 + [13] * 5 + [0, 27]),
        ("test", [13, 19, 10]),
        ("dev", [25, 13]),
    ]:
        genders = [row % 2 for row in range(len(professions))]
        texts = [
            f"{'She' if gender else 'He'} has worked in the {split} district for {row + 2} years."
            for row, gender in enumerate(genders)
        ]
        table = pa.table({"hard_text": texts, "profession": professions, "gender": genders})
        pq.write_table(table, OUT / f"bios-{split}.parquet")


def pdf(name, pages, **options):
    canvas = Canvas(str(OUT / name), invariant=True, **options)
    for lines in pages:
        for number, line in enumerate(lines):
            canvas.drawString(72, 760 - 15 * number, line)
        if not lines:
            canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 72, 72, 450, 700)
        canvas.showPage()
    canvas.save()


def documents():
    pdf(
        "text.pdf",
        [["Zoë Marsh", "She has run the ward for years, and her", "team is the largest."], ["References"]],
    )
    pdf("scan.pdf", [[]])
    pdf("half-scan.pdf", [["He trained in Leeds."], []])
    pdf("locked.pdf", [["He trained in Hull."]], encrypt="a password")

    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Tom Reed"
    paragraph = document.add_paragraph("H")
    paragraph.add_run("e is a <surgeon> & a teacher.").bold = True
    paragraph.paragraph_format.tab_stops.add_tab_stop(docx.shared.Inches(1))
    document.add_paragraph("2019\tLeeds\nHull")
    document.add_table(1, 1).cell(0, 0).text = "His skills"
    for key, relationship in list(document.part.rels.items()):
        if not relationship.reltype.endswith("/header"):  # Styles and a theme are most of the file.
            del document.part.rels[key]
    document.save(OUT / "resume.docx")


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    workbooks()
    parquet()
    documents()
