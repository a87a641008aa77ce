"""A bar chart of ratios, as SVG."""

from html import escape

_LEFT, _SPAN, _PITCH, _TOP = 420, 300, 28, 44


def bar_chart(title: str, ratios: dict[str, float]) -> str:
    """The dashed line is the peer, at a ratio of 1."""
    unit = _SPAN / max(1, *ratios.values())
    bottom = _TOP + _PITCH * len(ratios)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 {bottom + 28}" '
        'font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="16" y="26" font-size="15" font-weight="bold">{escape(title)}</text>',
    ]
    for place, (work, ratio) in enumerate(ratios.items()):
        y, end = _TOP + _PITCH * place, _LEFT + unit * ratio
        parts += [
            f'<text x="{_LEFT - 10}" y="{y + 15}" text-anchor="end">{escape(work)}</text>',
            f'<rect x="{_LEFT}" y="{y}" width="{end - _LEFT:.1f}" height="20" fill="#4a90c8"/>',
            f'<text x="{max(end, _LEFT + unit) + 6:.1f}" y="{y + 15}">{ratio:.1f}x</text>',
        ]
    x = f"{_LEFT + unit:.1f}"
    parts += [
        f'<path d="M{x} {_TOP - 4}V{bottom}" stroke="#222" stroke-dasharray="3 3"/>',
        f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">the peer: 1x</text>',
    ]
    return "\n".join([*parts, "</svg>\n"])
