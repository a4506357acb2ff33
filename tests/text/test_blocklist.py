import pytest

from textnext_desktop.text.blocklist import Blocklist, load_blocklist

BLOCKLIST = Blocklist(["darn", "heck*", "*frick*", "rotten egg"])


@pytest.mark.parametrize(
    "text", ["darn", "DARN", "darn's", "heckin", "unfrickly", "a rotten egg", "rotten - egg"]
)
def test_blocked(text):
    *earlier, word = text.split()
    assert BLOCKLIST.blocks(earlier, word)


@pytest.mark.parametrize(
    "text", ["darning", "check", "egg", "rotten", "rotten eggplant", "darn it", "rotten , egg"]
)
def test_not_blocked(text):
    *earlier, word = text.split()
    assert not BLOCKLIST.blocks(earlier, word)


def test_an_empty_list_blocks_nothing():
    assert not Blocklist([]).blocks([], "darn")


def test_an_exception_frees_only_its_own_place():
    blocklist = Blocklist(["heck*", "!heckl*", "egg", "!easter egg"])
    assert blocklist.find(["heckler", "hecking", "easter-egg", "egg"]) == [range(1, 2), range(3, 4)]


OFFENSIVE = {
    "de": """Arschfick Arschfotze Arschgeigen Ärschen Riesenarschloch Ziegenficker Klugscheißer
        wichst angepisst Drecksack Hurenbock Mulatten Untermenschen""",
    "fr": "salop saloperie saligaud chieuse niquez merdeux branlette foutre fiotte métèques",
    "es": "gilipolleces chingo chingón chingue jodiendo jódase follarte cagó comemierda mongoloide",
    "en": "whoring buggered Negroid",
}
HARMLESS = {
    "de": """Marsch Barsch harsch Märsche Warschau Nachbarschaft Sparschwein Sandwichs auspacken
        Broschüre Schreibtischlampe Vögeln mitunter Pissoir Knigge rothaarig""",
    "fr": """salopette pique-nique pique-niquer pique-niques technique chien chiot pissenlit baiser
        déconnecter cul-de-sac calcul branlant Bordelais pédale Monténégro fous garçon""",
    "es": """cómputo disputa diputado folleto follaje coñac cálculo culebra pollo vergüenza Jodie
        cojín pajarito marisco mongol cabra chino""",
    "en": "debugger Montenegro whorl",
}


@pytest.mark.parametrize("code", OFFENSIVE)
def test_a_languages_derived_words_are_blocked_and_their_lookalikes_are_not(code):
    blocklist = load_blocklist(code)
    assert [word for word in OFFENSIVE[code].split() if not blocklist.blocks([], word)] == []
    assert [word for word in HARMLESS[code].split() if blocklist.blocks([], word)] == []
