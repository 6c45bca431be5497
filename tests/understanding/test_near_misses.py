"""Lines that are close to a command, a number or a phrasing, in each language."""

import pytest
from support import play

BAKERY = """
    language: {code}
    facts: {{name: x, count: 0}}
    topics:
      buy: [{buy}]
      accuse: [{accuse}]
      camp: [{camp}]
      naming: ["{naming}"]
      ordering: ["{ordering}"]
      shed: [{shed}]
    places:
      shop: {{exits: {{{north}: yard}}}}
      yard: {{}}
    things:
      bun: {{name: {bun}, at: boy}}
      rope: {{name: {rope}, at: player}}
    characters:
      boy:
        aliases: [{boy}]
        rules:
          Buy: {{about: buy, say: Sold.}}
          Told: {{tell: [accuse, camp, naming, ordering], say: So.}}
          Shed:
            ask: shed
            say: {question}
            replies:
              Tell: {{choice: {tell}, answer: yes, say: Told.}}
              Hush: {{choice: {hush}, answer: no, say: Hushed.}}
      marta: {{at: yard, pronouns: she/her}}
"""
KEYS = ("buy", "accuse", "camp", "naming", "ordering", "shed", "north", "bun", "rope", "boy")
KEYS += ("question", "tell", "hush")
WORDS = {
    "en": """I want to buy a bun; you stole the cake; I was in my camp; my name is {name};
        I need {count} eggs; shed; north; bun; rope; lad;
        Will you tell her?; Tell Marta everything; Keep his secret""",
    "de": """ich möchte ein Brötchen kaufen; du hast die Torte gestohlen; ich war in meinem Lager;
        ich heiße {name}; ich brauche {count} Eier; Schuppen; norden; Brötchen; Seil; Junge;
        Sagst du es ihr?; Marta alles erzählen; Sein Geheimnis bewahren""",
    "es": """quiero comprar un bollo; robaste la tarta; estuve en mi campamento; me llamo {name};
        necesito {count} huevos; cobertizo; norte; bollo; cuerda; chaval;
        ¿Se lo vas a decir?; Contárselo todo a Marta; Guardar su secreto""",
}


def bakery(code):
    words = dict(zip(KEYS, map(str.strip, WORDS[code].split(";")), strict=True))
    session = play(BAKERY.format(code=code, **words))
    session.say(words["boy"])
    return session


@pytest.mark.parametrize(
    ("code", "line", "count"),
    [
        ("en", "I need half a dozen eggs", 6),
        ("en", "I need a dozen and a half eggs", 18),
        ("en", "I need a quarter of a million eggs", 250_000),
        ("en", "I need two and a half thousand eggs", 2500),
        ("en", "I need 1.5 million eggs", 1_500_000),
        ("en", "I need 1 000 eggs", 1000),
        ("de", "ich brauche ein halbes Dutzend Eier", 6),
        ("de", "ich brauche 1,5 Millionen Eier", 1_500_000),
        ("de", "ich brauche anderthalb Millionen Eier", 1_500_000),
        ("de", "ich brauche eine Viertelmillion Eier", 250_000),
        ("es", "necesito media docena de huevos", 6),
        ("es", "necesito docena y media de huevos", 18),
        ("es", "necesito 12 000 huevos", 12_000),
    ],
)
def test_a_part_of_a_multiple(code, line, count):
    assert bakery(code).understand(line).captures == (("count", count),)


@pytest.mark.parametrize(
    ("code", "line", "topic"),
    [
        ("en", "I was in your camp", "camp"),
        ("de", "ich war in deinem Lager", "camp"),
        ("de", "ich war in seinem Lager", "camp"),
        ("es", "estuve en tu campamento", "camp"),
        ("es", "estuve en su campamento", "camp"),
        ("en", "the dog stole the cake", "accuse"),
        ("en", "I think Marta stole the cake", "accuse"),
        ("de", "Marta hat die Torte gestohlen", "accuse"),
        ("de", "er hat die Torte gestohlen", "accuse"),
        ("es", "Marta robó la tarta", "accuse"),
        ("es", "el perro robó la tarta", "accuse"),
        ("en", "my name is not Joe", "naming"),
        ("de", "ich heiße nicht Jörg", "naming"),
        ("es", "no me llamo Jorge", "naming"),
    ],
)
def test_a_line_that_says_something_else(code, line, topic):
    assert bakery(code).understand(line).topic != topic


@pytest.mark.parametrize(
    ("code", "line", "topic"),
    [
        ("en", "my name is No One", "naming"),
        ("en", "I think you stole the cake", "accuse"),
        ("de", "Sie haben die Torte gestohlen", "accuse"),
        ("es", "usted robó la tarta", "accuse"),
        ("de", "ich war nicht im Saloon, sondern in meinem Lager", "camp"),
        ("es", "no estuve en el bar sino en mi campamento", "camp"),
        ("en", "can I have a bun", "buy"),
        ("de", "ich hätte gern ein Brötchen", "buy"),
        ("es", "quiero un bollo", "buy"),
    ],
)
def test_a_line_that_says_the_same(code, line, topic):
    assert bakery(code).understand(line).topic == topic


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("de", "gib dem Jungen das Seil nicht"),
        ("de", "gib das Seil nicht an den Jungen"),
        ("de", "gib dem Jungen kein Seil"),
        ("es", "no le des la cuerda al chaval"),
    ],
)
def test_what_is_not_to_be_given_is_kept(code, line):
    assert bakery(code).understand(line).verb != "give"


def test_an_alias_may_be_declined():
    reading = bakery("de").understand("zeig dem Jungen das Seil")
    assert (reading.verb, reading.topic, reading.listener) == ("show", "rope", "boy")


@pytest.mark.parametrize(
    ("code", "shed", "line", "reply"),
    [
        ("en", "shed", "tell marta the truth", "Told."),
        ("de", "Schuppen", "ich erzähle Marta alles", "Told."),
        ("es", "cobertizo", "le cuento todo a Marta", "Told."),
        ("en", "shed", "I won't tell her", "Hushed."),
        ("de", "Schuppen", "Ich sage es ihr nicht", "Hushed."),
        ("es", "cobertizo", "no se lo diré", "Hushed."),
    ],
)
def test_an_answer_in_the_words_of_the_question_or_the_choice(code, shed, line, reply):
    session = bakery(code)
    session.say(shed)
    assert session.say(line).lines[-1].text == reply


@pytest.mark.parametrize(
    ("code", "line", "way"),
    [("en", "go outside", "north"), ("de", "geh raus", "norden"), ("es", "sal", "norte")],
)
def test_the_only_exit_is_the_way_out(code, line, way):
    reading = bakery(code).understand(line)
    assert (reading.verb, reading.words) == ("go", way)
