"""What a language's list and rules allow beyond the model's words."""

from textnext_desktop.model.tables import Tables
from textnext_desktop.prediction.spelling.compounds import Compounds
from textnext_desktop.prediction.spelling.listing import Listing
from textnext_desktop.prediction.spelling.rules import load_rules
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.language import Language


class Morphology:
    """Suggestions, learning and proofreading share one, so the list is unpacked once."""

    def __init__(self, tables: Tables, speller: Speller, language: Language) -> None:
        self.rules = load_rules(language.code, tables.lexicon)
        self.listing = Listing(self.rules, language)
        self.compounds = Compounds(tables, self.listing, speller, self.rules)

    def prepare(self) -> None:
        self.listing.spellings("")
