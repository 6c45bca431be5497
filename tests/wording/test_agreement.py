"""Names take their article, case and ending from the language's grammar."""

import json

import pytest
from front.driving import write
from support import converse, error, play

import askttell


def shown(code, text, things="", characters="", additions=None):
    """What a text comes to, in a story with these beings."""
    write(
        "tale/story.yaml",
        f"language: {code}\nintro: {json.dumps(text)}\nthings: {{{things}}}\n"
        f"characters: {{bob: {{}}, {characters}}}\n",
    )
    if additions:
        write(f"tale/languages/{code}.toml", additions)
    return askttell.Session(askttell.load("tale")).opening.text


def every_case(function):
    cases = ("nominative", "accusative", "dative", "genitive")
    return "/".join(f"{{{function}(x, {case})}}" for case in cases)


@pytest.mark.parametrize(
    ("thing", "forms"),
    [
        ("name: Hammer, article: der", "der Hammer/den Hammer/dem Hammer/des Hammers"),
        ("name: die Lampe", "die Lampe/die Lampe/der Lampe/der Lampe"),
        ("name: das Glas", "das Glas/das Glas/dem Glas/des Glases"),
        (
            "name: Stiefel, article: die, plural: true",
            "die Stiefel/die Stiefel/den Stiefeln/der Stiefel",
        ),
        ("name: Autos, plural: true", "die Autos/die Autos/den Autos/der Autos"),
        ("name: der alte Mann", "der alte Mann/den alten Mann/dem alten Mann/des alten Mannes"),
        (
            "name: sehr altes Buch, article: das",
            "das sehr alte Buch/das sehr alte Buch/dem sehr alten Buch/des sehr alten Buchs",
        ),
        ("name: der Bauer", "der Bauer/den Bauern/dem Bauern/des Bauern"),
        ("name: der Polizist", "der Polizist/den Polizisten/dem Polizisten/des Polizisten"),
        ("name: der Geist", "der Geist/den Geist/dem Geist/des Geists"),
        ("name: der Käse", "der Käse/den Käse/dem Käse/des Käses"),
        (
            "name: der Fremde ohne Namen",
            "der Fremde ohne Namen/den Fremden ohne Namen/dem Fremden ohne Namen/"
            "des Fremden ohne Namen",
        ),
        (
            "name: die Flasche roter Wein",
            "die Flasche roter Wein/die Flasche roter Wein/der Flasche roter Wein/"
            "der Flasche roter Wein",
        ),
        ("name: anker, article: der", "der Anker/den Anker/dem Anker/des Ankers"),
        ("name: Excalibur", "Excalibur/Excalibur/Excalibur/Excaliburs"),
    ],
)
def test_a_german_name_is_declined(thing, forms):
    assert shown("de", every_case("the"), f"x: {{{thing}}}") == forms


@pytest.mark.parametrize(
    ("thing", "forms"),
    [
        ("name: der alte Hut", "ein alter Hut/einen alten Hut/einem alten Hut/eines alten Huts"),
        (
            "name: die alten Schuhe, plural: true",
            "alte Schuhe/alte Schuhe/alten Schuhen/alter Schuhe",
        ),
    ],
)
def test_and_so_is_one_with_the_indefinite_article(thing, forms):
    assert shown("de", every_case("a"), f"x: {{{thing}}}") == forms


def test_a_german_name_that_comes_from_an_id_gains_its_capital():
    things, text = "rote_laterne: {article: die}", "{the(rote_laterne, dative)}, {alter_mann}"
    assert shown("de", text + ", {the(alter_mann)}", things, "alter_mann: {article: der}") == (
        "der roten Laterne, Alter Mann, der alte Mann"
    )


def test_a_story_can_spell_out_the_forms_of_a_name():
    spelt = '[declensions]\nKadett = "Kadett/Kadetten/Kadetten/Kadetten"'
    assert (
        shown("de", "mit {the(x, dative)}", "x: {name: der junge Kadett}", additions=spelt)
        == "mit dem jungen Kadetten"
    )


def test_a_storys_rule_comes_before_the_packs_which_still_hold():
    rule = "[forms]\nendings = [['der', 'dative', '(Kadett)', '\\1en']]"
    things = "x: {name: der Kadett}, y: {name: der Bauer}"
    text = "{the(x, dative)}, {the(y, dative)}"
    assert shown("de", text, things, additions=rule) == "dem Kadetten, dem Bauern"


def test_a_word_before_a_name_is_contracted_with_it():
    things = "x: {name: der Markt}, y: {name: die Mühle}"
    text = "Von {the(x, dative)} zu {the(y, dative)}, davon {the(x, dative)}, zu dem Ort."
    assert shown("de", text, things) == "Vom Markt zur Mühle, davon dem Markt, zu dem Ort."
    things = "x: {name: el río}, y: {name: El Paso}"
    assert shown("es", "De {the(x)} a {the(y)} y a {the(x)}.", things) == (
        "Del río a El Paso y al río."
    )


def test_a_list_takes_a_case_and_its_last_word_changes():
    things = "x: {name: der Hut}, y: {name: die Tasche}"
    text = "{The(x, dative)}: mit {List(thing, dative)}; {List(thing, each == x, accusative)}"
    assert shown("de", text, things) == "Dem Hut: mit dem Hut und der Tasche; den Hut"
    assert shown("es", "{List(character)}; tú o {oscar}", "", "oscar: {}, isabel: {}") == (
        "Bob, Oscar e Isabel; tú u Oscar"
    )


@pytest.mark.parametrize(
    ("thing", "forms"),
    [
        ("name: agua, article: el", "el agua, un agua, la"),
        ("name: hacha", "el hacha, un hacha, la"),
        ("name: mapa", "el mapa, un mapa, lo"),
        ("name: botas", "las botas, unas botas, las"),
        ("name: guantes, article: el, plural: true", "los guantes, unos guantes, los"),
        ("name: una espada", "la espada, una espada, la"),
        ("name: tu carta", "tu carta, tu carta, lo"),
        ("name: cáliz", "cáliz, cáliz, lo"),
    ],
)
def test_a_spanish_name_has_its_gender(thing, forms):
    assert shown("es", "{the(x)}, {a(x)}, {them(x)}", f"x: {{{thing}}}") == forms


@pytest.mark.parametrize(
    ("code", "character", "forms"),
    [
        ("de", "pronouns: he/him", "er ihn ihm sein"),
        ("de", "pronouns: sie/ihr", "sie sie ihr ihr"),
        ("de", "name: die Wirtin", "sie sie ihr ihr"),
        ("de", "name: das Mädchen, pronouns: she/her", "sie sie ihr ihr"),
        ("de", "name: die Brüder, plural: true, pronouns: they/them", "sie sie ihnen ihr"),
        ("de", "name: Kim", "Kim Kim Kim ihr"),
        ("es", "pronouns: she/her", "ella la le su"),
        ("es", "name: las gemelas", "ellas las les su"),
    ],
)
def test_pronouns_follow_the_character_or_else_its_article(code, character, forms):
    text = "{they(x)} {them(x)} {them(x, dative)} {their(x)}"
    assert shown(code, text, characters=f"x: {{{character}}}") == forms


def test_a_german_storys_pronouns_hold_in_its_translation():
    write(
        "tale/story.yaml",
        'language: de\nintro: "{They(x)}, {them(x, dative)}"\ncharacters: {x: {pronouns: sie/ihr}}',
    )
    write("tale/languages/en.po", "")
    assert askttell.Session(askttell.load("tale", language="en")).opening.text == "She, her"


def test_the_player_is_declined_too():
    assert shown("de", "{the(player, accusative)}, {them(player, dative)}") == "dich, dir"
    assert shown("es", "con {them(player, prepositional)}") == "contigo"


def test_a_number_is_shown_as_the_language_writes_it_but_a_text_is_left_alone():
    assert shown("de", '{3 / 2}, {1 > 2}, {"1.5"}') == "1,5, falsch, 1.5"


def test_an_unknown_case_is_an_error():
    found = error('language: de\nintro: "{the(bob, dativ)}"\ncharacters: {bob: {}}')
    assert "no case `dativ`" in str(found) and "Did you mean `dative`?" in str(found)
    found = error('language: de\nmessages: {taken: "{thing:dativ}"}\ncharacters: {bob: {}}')
    assert "no case `dativ`" in str(found)
    assert error('intro: "{the(bob, dative)}"\ncharacters: {bob: {}}').code == "wrong-arguments"


def test_an_english_message_can_agree_with_a_plural():
    session = play(
        """
        messages: {hello: "{name} {name:nods|nod}."}
        characters: {bob: {}, twins: {article: the, plural: true}}
        """
    )
    converse(session, "> talk to bob\nBob nods.\n> talk to the twins\nThe twins nod.")


def test_another_language_needs_only_its_own_plural_rules():
    rules = """[plurals]
one = "i = 1 and v = 0"
few = "v = 0 and i % 10 = 2..4 and i % 100 != 12..14"
other = ""
"""
    text = " ".join(f"{{{n}: moneta|monety|monet}}" for n in (1, 3, 13, 23, 2.5))
    assert shown("pl", text, additions=rules) == "moneta monety monet monety monet"


def test_a_language_with_no_pack_is_given_no_english_article():
    assert shown("fr", "{the(x)}, {a(x)}", "x: {name: épée}") == "épée, épée"


def test_a_supplied_pack_may_give_only_part_of_the_grammar():
    articles = """[articles]
le = { definite = "le", indefinite = "un", pronouns = "he" }
la = { definite = "la", indefinite = "une", pronouns = "she" }
[forms]
contractions = [["de", "le ", "du "]]
"""
    things = "x: {name: pain, article: le}, y: {name: sel}"
    text = "de {the(x)}, {a(x)}, {the(y)}, {they(y)}"
    assert shown("fr", text, things, additions=articles) == "du pain, un pain, sel, he"
    session = askttell.Session(askttell.load("tale"))
    assert all(session.say(line).text for line in ("help", "topics", "look", "x pain"))


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("[guesses]\nown_article = '(le'", "is not a pattern"),
        ("[guesses]\nby_spelling = [['a']]", "needs 2 texts"),
        ("[guesses]\nby_spelling = [['a', 'dar']]", "no article `dar`"),
        ("[guesses]\nplural = 'viele'", "no article `viele`"),
        ("[articles]\nd = {definite = 'd', indefinite = 'n', pronouns = 'xe'}", "pronouns `xe`"),
        ("[articles]\nd = {definite='', indefinite='', pronouns='er', plural=[]}", "no article"),
        ("[pronouns]\nxier = ['xier']", "three forms"),
        ("[referring]\nplayer = 'ihr'", "pronouns `ihr`"),
        ("[plurals]\none = 'n % 0 = 1'", "not a plural rule"),
        ("[plurals]\none = 'n = 1..'", "not a plural rule"),
        ("[forms]\nadjective = '\\w+e'", "has no group"),
        ("[forms]\nendings = [['der', 'dative', 'x', '\\1']]", "is not a pattern"),
        ("[forms]\nendings = [['der', 'dativ', 'x', 'y']]", "no case `dativ`"),
        ("[forms]\ncontractions = ['zu dem']", "a list of rows"),
        ("[declensions]\nHerz = ['Herz']", "wrong shape"),
        ("[messages]\ntaken = '{ding}'", "nothing to put in `{ding}`"),
        ("[messages]\ntaken = '{thing:vocative}'", "no case `vocative`"),
        ("[terminal]\nbyline = 'von {autor}'", "It can use `{author}`"),
        ("[templates]\ntake = ['nimm {who}']", "nothing to put in `{who}`"),
        ("[templates]\nask = ['frag {who} {wen}']", "nothing to put in `{wen}`"),
    ],
)
def test_a_mistake_in_a_storys_own_pack_is_an_error_at_its_line(entry, said):
    with pytest.raises(askttell.StoryError) as caught:
        shown("de", "Hallo", additions=entry)
    (problem,) = caught.value.problems
    assert "de.toml:2:1: error bad-pack" in str(problem) and said in str(problem)
