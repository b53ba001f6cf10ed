"""Whether an address shows that it is in a country. A real shop would ask its courier."""

PLACES = {  # each country that the shop delivers to: its name, then other names and its best-known towns
    "AT": "Austria, Österreich, Vienna, Wien, Graz, Linz, Salzburg, Innsbruck",
    "BE": "Belgium, België, Belgique, Brussels, Antwerp, Ghent, Bruges, Leuven",
    "DE": "Germany, Deutschland, Berlin, Hamburg, Munich, München, Cologne, Köln, Frankfurt, Leipzig, Bremen, Bonn",
    "ES": "Spain, España, Madrid, Barcelona, Valencia, Seville, Bilbao",
    "FI": "Finland, Suomi, Helsinki, Espoo, Tampere, Turku",
    "FR": "France, Paris, Lyon, Marseille, Toulouse, Nice, Bordeaux, Lille",
    "IE": "Ireland, Dublin, Cork, Galway, Limerick",
    "IT": "Italy, Italia, Rome, Milan, Naples, Turin, Florence, Bologna",
    "NL": "the Netherlands, Netherlands, Nederland, Amsterdam, Rotterdam, The Hague, Utrecht, Eindhoven, Leiden",
    "PT": "Portugal, Lisbon, Lisboa, Porto, Braga, Coimbra",
}


def country_name(code: str) -> str:
    return PLACES.get(code, code).partition(", ")[0]


def is_within(address: str, country: str) -> bool:
    """Whether an address's last part, less its postcode, is the country or a town known to be there."""
    last_part = address.replace("\n", ",").strip(" .,").rpartition(",")[2]
    place = " ".join(word for word in last_part.split() if not any(map(str.isdigit, word)))
    return place.lower() in PLACES.get(country, country).lower().split(", ")
