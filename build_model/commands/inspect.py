import json
from pathlib import Path
from typing import Any

import click

from build_model.card import COMMONEST
from build_model.commands import options
from build_model.commands.printing import print_grid
from build_model.commands.running import working
from textnext_desktop.model.file import read_model
from textnext_desktop.model.tables import Tables


@click.command()
@options.model_argument
@click.option(
    "--top",
    type=click.IntRange(0, COMMONEST),
    default=10,
    show_default=True,
    help="How many n-grams of each order to list.",
)
@options.json_option
def inspect(model: Path, top: int, as_json: bool) -> None:
    """Show MODEL's card and its commonest n-grams."""
    with working():
        tables = read_model(model)
        size = model.stat().st_size
    commonest = tables.card.get("commonest") or [_likeliest_words(tables)]
    card = tables.card | {
        "language": tables.language,
        "size_bytes": size,
        "ngrams_kept": tables.ngram_counts,
        "commonest": [order[:top] for order in commonest],
    }
    if as_json:
        click.echo(json.dumps(card, indent=2))
    else:
        _print_card(card)


def _likeliest_words(tables: Tables) -> list[tuple[str, None]]:
    """Stands in for the commonest words of an imported model, which has no counts."""
    words = tables.likeliest_words()[:COMMONEST]
    return [(tables.lexicon.forms[word], None) for word in words]


def _print_card(card: dict[str, Any]) -> None:
    for key in ("name", "description", "language", "licence"):
        if card.get(key):
            click.echo(f"{key.capitalize()}: {card[key]}")
    for credit in card.get("credits", ()):
        click.echo(f"Credit: {credit}")
    click.echo(f"Size: {card['size_bytes'] / 1e6:.2f} MB")
    if "recipe" in card:
        click.echo(f"Text: {card['tokens_read']:,} tokens in {card['sentences_read']:,} sentences")
        for part, settings in card["recipe"].items():
            click.echo(f"Recipe, {part}: {json.dumps(settings, ensure_ascii=False)}")
    kept, seen = card["ngrams_kept"], card.get("ngrams_seen")
    sizes = ([f"{n + 1}", f"{seen[n]:,}" if seen else "–", f"{k:,}"] for n, k in enumerate(kept))
    print_grid([["Order", "Seen", "Kept"], *sizes])
    for order, entries in enumerate(card["commonest"], start=1):
        if entries:
            rows = ([text, f"{count:,}" if count else "–"] for text, count in entries)
            print_grid([[f"Commonest {order}-grams", "Count"], *rows])
