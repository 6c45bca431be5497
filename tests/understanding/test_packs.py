"""The shipped packs are whole, and a story can add to one or supply its own."""

import ast
import tomllib
from pathlib import Path

import pytest

import askttell
from askttell.understanding.language import KINDS, language_named
from askttell.understanding.pack_checks import reading_faults
from askttell.understanding.packs import FILES, WORD_SECTIONS, shipped_section

CODE = Path(askttell.__file__).parent / "understanding"
SHIPPED = sorted(path.parent.name for path in CODE.glob("languages/*/pack.toml"))


def pack_text(code):
    return (CODE / "languages" / code / "pack.toml").read_text(encoding="utf-8")


def test_which_packs_are_shipped():
    assert SHIPPED == ["de", "en", "es"]


@pytest.mark.parametrize("code", SHIPPED)
def test_a_pack_has_every_entry_and_no_other(code):
    def shapes(code):
        sections = tomllib.loads(pack_text(code)).items()
        return {(name, key): type(each) for name, part in sections for key, each in part.items()}

    assert shapes(code) == shapes("en")


@pytest.mark.parametrize("code", SHIPPED)
def test_a_pack_is_read_as_a_toml_library_reads_it(code):
    whole, pack = tomllib.loads(pack_text(code)), language_named(code).pack
    assert {name: shipped_section(code, name) for name in FILES["pack.toml"]} == whole
    for name in WORD_SECTIONS:
        assert {key: pack.entry(key) for key in whole[name]} == whole[name]


@pytest.mark.parametrize("code", SHIPPED)
def test_a_pack_would_pass_the_checks_of_a_storys_own(code):
    assert list(reading_faults("xx", pack_text(code))) == []


def test_an_entry_is_not_read_until_it_is_used():
    language = language_named("en", "# a language of this test's own")
    assert "lead_ins" not in vars(language)
    assert "tell me about" in language.lead_ins
    assert "lead_ins" in vars(language)


NAMES_IN_CODE = {
    *KINDS,
    # Verbs, standard topics and kinds of word, which have English names in every language.
    *("again", "undo", "save", "restore", "restart", "quit", "look", "inventory", "wait", "help"),
    *("ask", "tell", "show", "give", "order", "answer", "take", "drop", "examine", "go", "hello"),
    *("bye", "say", "talk", "thank", "greet", "approach", "turn", "pick", "put", "read", "walk"),
    *("follow", "visit", "climb", "descend", "leave", "yes", "no", "why", "when", "where", "who"),
    *("how", "really", "whom", "which", "what", "he", "she", "it", "they", "up", "down", "out"),
    *("first", "second", "third", "none", "id", "slip", "little", "commands", "topics", "about"),
    *("choice", "question", "in"),
}


def test_the_code_that_reads_lines_holds_no_english_words():
    pack = tomllib.loads(pack_text("en"))
    lists = (each for name in WORD_SECTIONS for each in pack[name].values() if type(each) is list)
    english = {
        item.partition("=")[0].strip() for items in lists for item in items if item[1:2].strip()
    }
    files = [
        path for part in ("text", "parse", "resolve", "match") for path in CODE.glob(f"{part}/*.py")
    ]
    found = {
        (path.name, node.value)
        for path in (*files, CODE / "rank" / "vetoes.py", CODE / "language.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in english - NAMES_IN_CODE
    }
    assert found == set()


STORY = """\
language: {code}
clock: {{start: "7:00", minutes: 10}}
facts: {{prix: 0}}
topics:
  moulin: [le vieux moulin]
  aveu: [j'ai volé la farine]
  offre: ["je propose {{prix}} sous"]
places:
  cour: {{exits: {{nord: grange}}}}
  grange: {{}}
things:
  corde: {{at: cour}}
characters:
  anne:
    pronouns: she/her
    rules:
      Bonjour: {{on: hello, say: Salut.}}
      Moulin: {{ask: moulin, say: Il tourne.}}
      Aveu: {{tell: aveu, say: Voleur.}}
      Offre: {{tell: offre, say: "{{prix}}."}}
      Autre: {{about: any, say: Bof.}}
"""

MANUAL = (Path(__file__).parents[2] / "docs" / "language-packs.md").read_text(encoding="utf-8")
FRENCH = next(block for block in MANUAL.split("```") if "french" in block).removeprefix("toml")


@pytest.fixture
def with_pack(tmp_path):
    def load(code, pack):
        (tmp_path / "languages").mkdir(exist_ok=True)
        (tmp_path / "story.yaml").write_text(STORY.format(code=code), encoding="utf-8")
        (tmp_path / "languages" / f"{code}.toml").write_text(pack, encoding="utf-8")
        return askttell.Session(askttell.load(tmp_path))

    return load


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Bonjour, Anne !", "Salut."),
        ("bonjour anne", "Salut."),
        ("parle avec Anne", "Salut."),
        ("demande à Anne sur le moulin", "Il tourne."),
        ("Que sais-tu des vieux moulins ?", "Il tourne."),
        ("parle-moi du moulin", "Il tourne."),
        ("J'ai volé la farine", "Voleur."),
        ("je n'ai pas volé la farine", "Bof."),
        ("je propose vingt-deux sous", "22."),
    ],
)
def test_a_story_supplies_a_language_in_a_small_file(with_pack, line, reply):
    assert with_pack("fr", FRENCH).say(line).lines[-1].text == reply


def test_commands_in_a_supplied_language(with_pack):
    session = with_pack("fr", FRENCH)
    lines = ("prends la corde", "va au nord", "inventaire")
    assert [session.understand(line).verb for line in lines] == ["take", "go", "inventory"]


def test_a_supplied_language_keeps_the_english_commands(with_pack):
    session = with_pack("fr", FRENCH)
    lines = ("take corde", "examine corde", "go to grange", "talk to Anne", "undo", "bye")
    verbs = ["take", "examine", "go", "hello", "undo", "bye"]
    assert [session.understand(line).verb for line in lines] == verbs
    assert [session.understand(line).topic for line in ("oui", "yes", "non")] == [
        "yes",
        "yes",
        "no",
    ]


@pytest.mark.parametrize(
    ("pack", "line", "verb"),
    [
        ('[talk]\nhello = ["tachchen"]', "Tachchen!", "hello"),
        ('[talk]\nhello = ["tachchen"]', "tachchen was weißt du über le vieux moulin", "ask"),
        ('[talk]\nhello = ["tachchen"]', "hallo", "hello"),
        ('[commands]\nforms = ["mopse|stibitze = take"]', "stibitze die Corde", "take"),
        ('[commands]\nforms = ["mopse = nimm"]', "mopse Corde", "take"),
        ('[commands]\nidioms = ["sack ... ein = nimm"]', "sack die Corde ein", "take"),
        ('[commands]\ngame = ["Gepäck = Inventar"]', "gepaeck", "inventory"),
        ('[commands]\nforms = ["hol = examine"]', "hol die Corde", "examine"),
    ],
)
def test_a_story_adds_to_a_pack(with_pack, pack, line, verb):
    reading = with_pack("de", pack).understand(line)
    assert (reading.verb, reading.guessed) == (verb, False)


@pytest.mark.parametrize(
    ("section", "entry", "words"),
    [
        ("spelling", 'stemmer = "frensh"', "french"),
        ("spelling", 'stemmer = "../x"', "no stemmer"),
        ("spelling", 'chat = ["pq"]', "both sides"),
        ("spelling", 'endings = ["s = x"]', "apostrophe"),
        ("spelling", 'conjugations = ["suis = first"]', "one of its forms"),
        ("commands", 'forms = ["prends = tkae"]', "take"),
        ("commands", 'forms = ["mets bas = drop"]', "idioms"),
        ("commands", 'game = ["sac = bag"]', "means nothing"),
        ("commands", 'idioms = ["mets bas = pose"]', "not a command word"),
        ("commands", 'idioms = ["mets ... = drop"]', "before a word"),
        ("time", 'durations = ["heure = une"]', "whole number"),
        ("numbers", 'multiples = ["cent = 0"]', "whole number"),
        ("names", 'pronouns = ["lui = il"]', "`she`"),
        ("talk", 'hello = ["salut = hello"]', "plain list"),
        ("talk", f'hello = ["{"a|b|c|d " * 9}"]', "fewer"),
        ("articles", 'le = { definite = "le" }', "lacks `indefinite`"),
        ("templates", 'ask = ["demande {what}"]', "{who}"),
    ],
)
def test_a_mistake_in_a_pack_is_explained_at_its_line(with_pack, section, entry, words):
    with pytest.raises(askttell.StoryError) as raised:
        with_pack("fr", f"[{section}]\n{entry}\n")
    assert words in str(raised.value)
    assert "fr.toml:2" in str(raised.value)


LINES = (
    *("anne, take the corde and go nord", "ask anne abuot her moulin", "give it to her", "undo"),
    *("wait until half past 8", "je propose 2 sous", "no, I meant moulin", "topics", "help", "no"),
    *("pick up corde", "climb stairs", "leave the room", "thank anne", "save x", ", s", "why"),
)


@pytest.mark.parametrize("section", WORD_SECTIONS)
def test_a_supplied_language_may_leave_any_list_empty(with_pack, section):
    lists = (key for key, each in shipped_section("en", section).items() if type(each) is list)
    session = with_pack("fr", "\n".join([f"[{section}]", *(f"{key} = []" for key in lists)]))
    for line in LINES:
        session.say(line)
    assert session.say("le vieux moulin").lines
