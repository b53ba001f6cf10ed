"""Which country an address is in, as far as its last words show. A real shop would ask its courier."""

import re
import unicodedata
from functools import cache

LANGUAGES = ("en", "de", "fr", "nl", "es", "it", "pt", "fi")
PLACES = {  # besides what Babel knows, which is every country's names, and the towns that time zones are named after
    "AT": "Wien, Graz, Linz, Salzburg, Innsbruck, Klagenfurt",
    "BE": "Bruxelles, Brussel, Antwerp, Antwerpen, Ghent, Gent, Bruges, Brugge, Liege, Leuven, Charleroi, Namur",
    "CH": "Geneva, Geneve, Basel, Bern, Lausanne",
    "DE": "Hamburg, Munich, Munchen, Cologne, Koln, Frankfurt, Stuttgart, Dusseldorf, Leipzig, Dresden, Bremen, Bonn",
    "ES": "Barcelona, Valencia, Seville, Sevilla, Zaragoza, Malaga, Bilbao, Granada",
    "FI": "Espoo, Tampere, Turku, Oulu, Vantaa",
    "FR": "Lyon, Marseille, Toulouse, Nice, Nantes, Strasbourg, Montpellier, Bordeaux, Lille, Rennes, Grenoble, Metz",
    "GB": "UK, England, Scotland, Wales, Great Britain, Northern Ireland, Manchester, Birmingham, Edinburgh, Belfast",
    "IE": "Cork, Galway, Limerick, Waterford",
    "IT": "Roma, Milan, Milano, Naples, Napoli, Turin, Torino, Florence, Firenze, Bologna, Venice, Venezia",
    "NL": "Holland, Rotterdam, The Hague, Den Haag, Utrecht, Eindhoven, Groningen, Leiden, Maastricht",
    "PT": "Lisboa, Porto, Braga, Coimbra, Faro",
    "US": "USA",
}


def country_name(code: str) -> str:
    return _names("en").get(code, code)


def is_within(address: str, country: str) -> bool:
    """False if the last place that an address names is abroad; one that names no known place stays in the country."""
    for part in reversed(re.split(r"[,;\n()]", address)):
        if part.strip(" .") in _names("en") and part.strip(" .").isupper():
            return part.strip(" .") == country
        words = _words(part)
        for start in range(max(0, len(words) - 5), len(words)):  # only a part's end counts: "Paris Road" is no town
            after_of = start > 0 and words[start - 1] in ("de", "di", "da", "du", "van")  # nor is "Rue de Paris"
            if (found := _countries().get(words[start:])) and not after_of:
                return country in found
    return True


@cache
def _names(language: str) -> dict[str, str]:
    """Each country's name, by its two-letter code."""
    from babel import Locale

    return dict(Locale(language).territories)


def _words(text: str) -> tuple[str, ...]:
    """Words with no accents or capitals, and no postcodes."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return tuple(word for word in re.findall(r"[a-z0-9]+", plain) if word.isalpha())


@cache
def _countries() -> dict[tuple[str, ...], set[str]]:
    """The countries that each name of a country or a town may stand for."""
    from babel.core import get_global

    names = [(name, code) for language in LANGUAGES for code, name in _names(language).items()]
    names += [(zone.rpartition("/")[2], code) for zone, code in get_global("zone_territories").items()]
    names += [(name, code) for code, places in PLACES.items() for name in places.split(",")]
    countries: dict[tuple[str, ...], set[str]] = {}
    for name, code in names:
        if code.isalpha() and code not in ("EU", "EZ"):  # and not a region, such as Europe
            countries.setdefault(_words(name), set()).add(code)
    return countries
