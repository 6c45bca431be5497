import pytest
from files.reading import read, write

RULES = {
    "name": {"ask": ["identity", "job"], "say": ["I'm Bob, the smith; “Bob”.", 'Two\n"lines"']},
    "again": {"ask": "identity", "when": "Asked(job, bob), gold > 1", "say": "Café"},
}
ROWS = [
    ["id", "ask", "when", "say"],
    ["Name", "identity, job", "", "I'm Bob, the smith; “Bob”."],
    ["", "", "", 'Two\n"lines"'],
    ["Again", "identity", "Asked(job, bob), gold > 1", "Café"],
]


def saved(rows, separator=","):
    def cell(text):
        return '"' + text.replace('"', '""') + '"' if set(text) & {separator, '"', "\n"} else text

    return "".join(separator.join(map(cell, row)) + "\r\n" for row in rows)


def read_sheet(folder, content):
    found = read(write(folder, {"story.yaml": "rules: bob.csv", "bob.csv": content}))
    return found._replace(tree=found.tree and found.tree["rules"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
@pytest.mark.parametrize("separator", ",;\t")
def test_any_separator_and_encoding(tmp_path, separator, encoding):
    assert read_sheet(tmp_path, saved(ROWS, separator).encode(encoding)) == (RULES, ())


@pytest.mark.parametrize(
    "rows",
    [
        [["Bob, what to ask; what to say"], ["Act", "", "", ""], [], *ROWS],
        [["sep=,"], *ROWS],
        [ROWS[0], [], ROWS[1], ["", " ", "", ""], *ROWS[2:], [], []],
        [["Reply", " ASK ", "Conditions", "Say:"], *ROWS[1:]],
        [["act", "ask", "when", "say"], *ROWS[1:]],
        [["", *row, "", ""] for row in ROWS],
        [[f" {cell} " for cell in row] for row in ROWS],
        [[*row, "# notes" if row is ROWS[0] else "rewrite"] for row in ROWS],
        [*ROWS[:3], ["# Second visit", "soon"], ROWS[0], ROWS[3]],
        [*ROWS[:2], ["", "identity, job", *ROWS[2][2:]], ROWS[3]],
    ],
    ids=[
        "title",
        "sep",
        "empty",
        "heads",
        "act",
        "margins",
        "spaces",
        "notes",
        "sections",
        "filled-down",
    ],
)
def test_what_surrounds_the_rules_changes_nothing(tmp_path, rows):
    assert read_sheet(tmp_path, saved(rows)) == (RULES, ())


@pytest.mark.parametrize(
    ("key", "cell", "value"),
    [
        ("say", "'=1+1", "=1+1"),
        ("say", "=1+1", "=1+1"),
        ("say", "''-x", "'-x"),
        ("say", "'007", "007"),
        ("say", "'5 PM", "5 PM"),
        ("say", "'3. März", "3. März"),
        ("say", "'5 gold", "'5 gold"),
        ("say", "'Tis so", "'Tis so"),
        ("say", "'49 was a good year", "'49 was a good year"),
        ("say", "[a, b] #4: c", "[a, b] #4: c"),
        ("once", "TRUE", "true"),
        ("once", "WAHR", "true"),
        ("also", "no", "false"),
        ("priority", "−2,00", "-2"),
        ("cooldown", "1,000", "1,000"),
        ("from", "mary,\nplayer", ["mary", "player"]),
        ("ask", '"well, who", job', ["well, who", "job"]),
        ("do", "gold = 1\nend", ["gold = 1", "end"]),
        ("insist", "Answer: now, please", "Answer: now, please"),
        ("insist", "say: Well?\ndo: anger += 1", {"say": "Well?", "do": "anger += 1"}),
        ("then", "And, well, go.", {"say": "And, well, go."}),
        ("then", "{by: mary, say: Well, no}", {"by": "mary", "say": "Well, no"}),
        ("then", "- say: a\n- say: b", [{"say": "a"}, {"say": "b"}]),
    ],
)
def test_cells(tmp_path, key, cell, value):
    found = read_sheet(tmp_path, saved([["id", key, "narrate"], ["A", cell, "Hm."]]))
    assert found == ({"a": {key: value, "narrate": "Hm."}}, ())


def test_quotes_typed_by_hand_are_kept(tmp_path):
    assert read_sheet(tmp_path, 'id,say\nA,"Hi," he said.').tree == {"a": {"say": '"Hi," he said.'}}


def test_speech_and_narration_come_in_reading_order(tmp_path):
    rules = read_sheet(tmp_path, "id,say,narrate\nA,a,b\nB,,b\n,a,").tree
    assert [list(rule) for rule in rules.values()] == [["say", "narrate"], ["narrate", "say"]]


@pytest.mark.parametrize(
    ("row", "code", "says"),
    [
        ("B,x,Well, hello", "spreadsheet", "no heading"),
        (",other,Hi", "spreadsheet", "cannot set `ask`"),
        ("a,x,Hi", "duplicate-key", "bob.csv:3:1"),
        ("B,x,#NAME?", "spreadsheet", "apostrophe"),
        ('B,x,"Hi', "spreadsheet", "never closed"),
        ("B,x,\x1b[2J", "control-character", "U+001B"),
    ],
)
def test_problems_give_the_row_not_the_line(tmp_path, row, code, says):
    (problem,) = read_sheet(tmp_path, f'Bob\nid,ask,say\nA,x,"one\ntwo\nthree"\n\n{row}\n').problems
    assert (problem.code, problem.line, problem.source) == (code, 5, row)
    assert says in problem.message


@pytest.mark.parametrize(
    ("text", "code", "row", "says"),
    [
        ("Bob\nid,ask,sya\nA,x,Hi", "unknown-key", 2, "Did you mean `say`?"),
        ("id,Reply,ask\nA,Hi,x", "spreadsheet", 1, "under `say`"),
        ("ask,say\nx,Hi", "spreadsheet", 1, "headed `id`"),
        ("A,x,Hi", "spreadsheet", 1, "no header"),
        ("", "spreadsheet", 1, "no header"),
        ("id,say\n,Hi", "spreadsheet", 2, "no rule above"),
        ('id,then\nA,"say: a\nsay: b"', "duplicate-key", 2, "twice"),
    ],
)
def test_a_sheet_that_cannot_be_read_says_why(tmp_path, text, code, row, says):
    (problem,) = read_sheet(tmp_path, text).problems
    assert (problem.code, problem.line) == (code, row)
    assert says in problem.message


@pytest.mark.parametrize(
    ("name", "says"),
    [("bob.xlsx", "rules: bob.csv"), ("bobs.csv", "`bob.csv`?"), ("be nice", "rules by id")],
)
def test_a_wrong_name_is_reported_where_it_is_written(tmp_path, name, says):
    write(tmp_path, {"story.yaml": f"title: a\nrules: {name}", "bob.csv": "id,say"})
    (problem,) = read(tmp_path).problems
    assert (problem.file, problem.line) == (str(tmp_path / "story.yaml"), 2)
    assert says in problem.message


def test_characters_and_rulebooks_take_sheets_and_other_files_add_to_them(tmp_path):
    main = "characters:\n  bob:\n    rules: a.csv\nrulebooks:\n  town:\n    rules: a.csv\n"
    more = "characters:\n  bob:\n    rules:\n      B:\n        say: Ho\n"
    tree, _ = read(
        write(tmp_path, {"story.yaml": main, "more.yaml": more, "a.csv": "id,say\nA,Hi"})
    )
    assert tree["characters"]["bob"]["rules"] == {"a": {"say": "Hi"}, "b": {"say": "Ho"}}
    assert tree["rulebooks"]["town"]["rules"] == {"a": {"say": "Hi"}}


@pytest.mark.parametrize("separator", "|^]\\:;\t")
@pytest.mark.parametrize("first", ["sep={}", '"SEP={}"'])
def test_a_sheet_may_name_its_separator(tmp_path, first, separator):
    heading = first.format(separator) + "\r\n"
    assert read_sheet(tmp_path, heading + saved(ROWS, separator)) == (RULES, ())
    assert read_sheet(tmp_path, heading + saved(ROWS)) == (RULES, ())
    assert read_sheet(
        tmp_path, heading + saved([ROWS[0], ["", "", "", "Hi"]], separator)
    ).faults == [("spreadsheet", 2)]


@pytest.mark.parametrize(
    "cell",
    [
        *("05:00:00 PM", "17:00:00", "5:00 PM", "03/03/26", "3/3/2026", "03.03.26", "2026-03-03"),
        *("3-Mar", "Mar-20", "Mar 03", "03. Mrz", "3/3/2026 17:00", "1.00E+03", "50.00%", "$5.00", "TRUE"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("key", ["say", "ask", "then"])
def test_what_a_spreadsheet_makes_of_text_is_doubted(tmp_path, key, cell):
    def faults(cell, ignore=""):
        rows = [["id", key, "narrate", "ignore"], ["A", cell, "Hm.", ignore]]
        return read_sheet(tmp_path, saved(rows)).faults

    assert faults(cell) == [("doubtful-text", 2)]
    assert faults(f"'{cell}") == faults(cell, "doubtful-text") == []


@pytest.mark.parametrize("cell", ["5 PM", "March 3", "42", "At 5:00 PM.", "3-way", "True", "1.2.3"])
def test_text_as_a_writer_types_it_is_not_doubted(tmp_path, cell):
    assert read_sheet(tmp_path, f"id,say\nA1,{cell}") == ({"a1": {"say": cell}}, ())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("id,ask,say\nA,x,\nB,y,", [1]),
        ("id,ask,do,say\nA,x,end,", [1]),
        ("id,ask,say\nA,x,Hi\nB,y, ", [3]),
        ("id,ask,# say\nA,x,Hi", [2]),
        ("id,on,say\nA,turn,", [2]),
        ("id,ask,say\nA,x,\n,,Hi", []),
        ("id,ask,say\nA,x,'", []),
        ("id,ask,say,narrate\nA,x,,Hm.", []),
        ("id,on,do,say\nA,turn,end,", []),
        ("id,ask,say,ignore\nA,x,,no-effect", []),
    ],
)
def test_a_rule_left_without_words_is_pointed_out(tmp_path, text, rows):
    assert read_sheet(tmp_path, text).faults == [("no-effect", row) for row in rows]
