"""Pictures, tables and explanations as HTML, in the notebook's own colours and font."""

from collections.abc import Sequence
from html import escape

from . import _core

_CELL = "text-align:right;padding:0.15em 0.6em;white-space:pre"
_RULE = "1px solid"


def _block(content: str) -> str:
    """The classes keep a $ on a board from being read as mathematics."""
    return f'<div class="upstar tex2jax_ignore mathjax_ignore">{content}</div>'


def _paragraph(text: str) -> str:
    return f'<p style="white-space:pre-wrap">{escape(text)}</p>' if text else ""


def _picture(svg: str | None) -> str:
    return "" if svg is None else f'<div style="overflow-x:auto">{svg[svg.index("<svg") :]}</div>'


def _beside(*parts: str) -> str:
    style = "display:flex;flex-wrap:wrap;align-items:center;gap:0 1em"
    return f'<div style="{style}">{"".join(parts)}</div>'


def _table(rows: Sequence[Sequence[str]], has_heading: bool, has_total: bool) -> str:
    lines = []
    for number, row in enumerate(rows):
        is_heading = has_heading and number == 0
        style = f"border-bottom:{_RULE}" if is_heading else ""
        if has_total and number == len(rows) - 1:
            style = f"border-top:{_RULE}"
        tags = ["th" if is_heading or column == 0 else "td" for column in range(len(row))]
        cells = (
            f'<{tag} style="{_CELL}">{escape(cell)}</{tag}>'
            for tag, cell in zip(tags, row, strict=True)
        )
        lines.append(f'<tr style="{style}">{"".join(cells)}</tr>')
    return f'<table style="border-collapse:collapse;margin-left:1em">{"".join(lines)}</table>'


def _step(layout: "_core.Layout") -> str:
    lead, svg, items, rows, closing = layout
    lines = "".join(
        f"<li>{_beside(f'<span>{escape(text)}</span>', _picture(small))}</li>"
        for text, small in items
    )
    return "".join(
        [
            _paragraph(lead),
            _picture(svg),
            f"<ul>{lines}</ul>" if lines else "",
            "" if rows is None else _table(*rows),
            _paragraph(closing),
        ]
    )


def captioned(svg: str, caption: str) -> str:
    return _block(_beside(_picture(svg), f'<span style="font-size:1.2em">{escape(caption)}</span>'))


def table(rows: Sequence[Sequence[str]]) -> str:
    return _block(_table(rows, has_heading=True, has_total=False))


def explanation(layouts: Sequence["_core.Layout"]) -> str:
    return _block("".join(map(_step, layouts)))
