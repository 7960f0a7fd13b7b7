import io
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.tables import Limits, Table, TableError, csv_lines, read_table, write_xlsx

KEYS = ["energy", "free_body"]
CLEAN = 'id,text,energy,free_body\na,"Größe, then; more",1,0\nb,Second,,1\n'
EXPECTED = [
    ("a", "Größe, then; more", {"energy": 1, "free_body": 0}),
    ("b", "Second", {"energy": None, "free_body": 1}),
]


def table(content, **limits):
    return Table(io.BytesIO(content.encode() if isinstance(content, str) else content), Limits(**limits))


def read(content, **limits):
    return list(table(content, **limits).rows(KEYS))


def gist(rows):
    return [(row.id, row.text, row.labels) for row in rows]


def workbook(**sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_xlsx(rows):
    file = io.BytesIO()
    write_xlsx(file, rows)
    return file.getvalue()


def as_csv(rows):
    return "".join(csv_lines(rows, for_excel=True))


SAVED = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "windows": CLEAN.replace("\n", "\r\n"),
    "semicolons": 'id;text;energy;free_body\na;"Größe, then; more";1,0;0,0\nb;Second;;1\n',
    "tabs": "id\ttext\tenergy\tfree_body\na\tGröße, then; more\tyes\tNo\nb\tSecond\t\tTRUE\n",
    "headers": CLEAN.replace("id,text,energy,free_body", "ID, Text ,ENERGY,Free body"),
    "title": "Week 3; section A, coded\n\n" + CLEAN,
    "quoted title": '"Week 3";;;\nid;text;energy;free_body\na;"Größe, then; more";1;0\nb;Second;;1\n',
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "decimals": CLEAN.replace(",1", ",1.0"),
    "exponents": CLEAN.replace(",1", ",1.00E+00"),
    "saved by R": CLEAN.replace(",,", ",NA,"),
    "spaces after commas": 'id, text, energy, free_body\na, "Größe, then; more", 1, 0\nb, Second, , 1\n',
    "joined files": CLEAN.replace("b,", "id,text,energy,free_body\nb,"),
    "workbook": workbook(
        Notes=[["Coded in May"]],
        Answers=[
            ["Week 3"],
            [],
            ["ID", "Text", "Energy", "Free body"],
            ["a", "Größe, then; more", True, 0.0],
            ["b", "Second", None, "yes"],
        ],
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them_read_like_the_clean_one(form):
    assert gist(read(SAVED[form])) == EXPECTED


def test_one_column_needs_no_quotation_marks_and_is_numbered_from_one():
    rows = read('text\nFirst, this; then that\n"Second, quoted"\n')
    assert [(row.id, row.text) for row in rows] == [("1", "First, this; then that"), ("2", "Second, quoted")]


@pytest.mark.parametrize(
    "content",
    [
        "text\n\nFirst\n\n \nLast\n\n\n",
        'Week 3\r\n\r\ntext\r\n""\r\nFirst\r\n""\r\n""\r\nLast\r\n',
        ";text;\n;;\n;First;\n;;\n\n;Last;\n;;\n",
        "text\n\nFirst\n\ntext\n\n\nLast\n",
        workbook(Answers=[["text"], [], ["First"], [None], [""], ["Last"], [""]]),
    ],
    ids=["blank lines", "quoted", "empty columns", "joined files", "workbook"],
)
def test_an_empty_answer_in_one_column_keeps_its_place(content):
    assert [(row.id, row.text) for row in read(content)] == list(
        zip("12345", ["", "First", "", "", "Last"], strict=True)
    )


REFUSED = {
    "latin-1": (CLEAN.encode("cp1252"), "Row 2: This is not UTF-8"),
    "utf-16": (CLEAN.encode("utf-16"), "Row 1: This is not UTF-8"),
    "odd label": (CLEAN + "c,Third,2,0\n", "Row 4: “2” under “energy” is not a label"),
    "stray comma": (CLEAN + "c,One, two,1,0\n", "Row 4: There are 5 cells under 4 headers"),
    "open quote": (CLEAN + 'c,"Third,1,0\nd,Fourth,1,0\n', "Row 4: A quotation mark"),
    "twice": ("text,energy,Energy\na,1,0\n", "Row 1: Two columns are called “energy”"),
    "no text": ("id,answer\n1,a\n", "No column is called “text”. The columns are: id, answer"),
    "scored": ("id,energy,energy_probability,hint\n1,1,0.9,\n", "detector's own verdicts"),
    "scored and joined": ("text,energy,energy_probability\na,1,0.9\n", "detector's own verdicts"),
    "empty": ("\n\n", "empty"),
    "old workbook": (b"\xd0\xcf\x11\xe0 and so on", "old format"),
    "cut workbook": (SAVED["workbook"][:900], "damaged"),
    "two sheets": (workbook(A=[["text"], ["a"]], B=[["text"], ["b"]]), r"Several sheets hold answers \(A, B\)"),
    "span outside": ("text,energy,energy_spans\nabc,1,[1:9]\n", "Row 2: The span"),
    "span twice": ("text,energy,energy_spans\nab ab,1,ab\n", "Row 2: .* occurs 2 times"),
    "span on a 0": ("text,energy,energy_spans\nabc,0,abc\n", "Row 2: .* labelled 0"),
    "spans alone": ("text,energy_spans\nabc,abc\n", "need a column of labels"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_fault_is_named_with_its_row(fault):
    content, message = REFUSED[fault]
    with pytest.raises(TableError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ({"rows": 1}, "Row 3: .* more than 1 rows"),
        ({"columns": 3}, "more than 3 columns"),
        ({"characters": 10}, "Row 2: A cell is longer"),
        ({"megabytes": 0}, "larger than"),
    ],
)
def test_it_refuses_what_is_past_a_limit(limit, message):
    with pytest.raises(TableError, match=message):
        read(CLEAN, **limit)


def test_it_refuses_a_small_workbook_that_unpacks_to_a_large_one():
    file = io.BytesIO(SAVED["workbook"])
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 2_000_000)
    with pytest.raises(TableError, match="unpacks to more than 1 MB"):
        read(file.getvalue(), unpacked_megabytes=1)


def test_an_export_gives_people_s_labels_and_not_the_verdicts():
    export = table("text,energy,energy_detected,energy_probability\na,0,1,0.9\n")
    assert next(export.rows(["energy"])).labels == {"energy": 0}
    with pytest.raises(TableError, match="detector's own verdicts"):
        export.rows(["energy"], {"text": 0, "energy": 2})


def test_an_importer_previews_and_matches_columns_itself():
    upload = table("Autumn term\nName;Answer;Energy\nKim;It falls, so;ja\nLee;No idea\n")
    assert upload.headers == ["Name", "Answer", "Energy"]
    assert upload.preview(2) == [["Kim", "It falls, so", "ja"], ["Lee", "No idea", ""]]
    assert upload.match(KEYS) == {"energy": [2]}
    row = next(upload.rows(["energy"], {"student": 0, "text": 1, "energy": 2}))
    assert (row.number, row.student, row.text, row.labels) == (3, "Kim", "It falls, so", {"energy": 1})


@pytest.mark.parametrize("marked", ["[0:4] [10:16]", '"One.\nThree."'])
def test_spans_are_offsets_or_passages(marked):
    [row] = read(f"text,energy,energy_spans\nOne. Two. Three.,,{marked}\n")
    assert (row.labels["energy"], row.spans) == (1, {"energy": [(0, 4), (10, 16)]})


def test_other_raters_stand_beside_the_labels():
    [row] = read("text,energy,Second rater: Energy\na,1,no\n")
    assert (row.labels["energy"], row.raters) == (1, {"second_rater": {"energy": 0}})


def test_a_file_of_labels_needs_a_column_of_them(tmp_path):
    (tmp_path / "labels.csv").write_text("text,enrgy\na,1\n")
    with pytest.raises(TableError, match="No column holds labels"):
        list(read_table(tmp_path / "labels.csv", KEYS))


def test_it_reads_a_long_file_in_little_memory(tmp_path):
    (tmp_path / "long.csv").write_text("id,text\n" + f"1,{'word ' * 200}\n" * 5000)
    tracemalloc.start()
    count = sum(1 for _ in read_table(tmp_path / "long.csv"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 5000
    assert peak < 1_000_000


@pytest.mark.parametrize("text", ["=1+1", "+1", "-mg = ma", "@home", " =1"])
def test_text_that_looks_like_a_formula_stays_text(text):
    assert list(csv_lines([[text, -1.5]])) == [f"'{text},-1.5\n"]
    cell = openpyxl.load_workbook(io.BytesIO(as_xlsx([[text]]))).active["A1"]
    assert (cell.data_type, cell.value) == ("s", text)


def test_text_that_looks_like_an_error_stays_text():
    row = openpyxl.load_workbook(io.BytesIO(as_xlsx([["#N/A", 2, "=A1", "3"]]))).active[1]
    assert [(cell.data_type, cell.value) for cell in row] == [("s", "#N/A"), ("n", 2), ("s", "=A1"), ("s", "3")]


AWKWARD = st.sampled_from(["'", "=", "-", '"', ",", ";", "\t", "\r", "\n", " ", "_x000D_", "_x0041", "\x0b", "#N/A"])
TEXTS = st.lists(AWKWARD | st.characters(codec="utf-8", exclude_characters="\0"), max_size=8).map("".join)


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(TEXTS, max_size=6))
def test_what_is_written_reads_back_the_same(write, texts):
    assert [row.text for row in read(write([("id", "text"), *enumerate(texts)]))] == texts


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from([b"", CLEAN.encode(), b"PK\x03\x04"]), st.binary(max_size=40))
def test_any_bytes_give_rows_or_a_table_error(start, rest):
    try:
        rows = read(start + rest)
    except TableError as error:
        assert "%(" not in error.message
    else:
        assert all(set(row.labels) == set(KEYS) for row in rows)
