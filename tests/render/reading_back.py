"""Reading boards back from SVG and PDF by where their digits stand, as a person would."""

from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"


def svg_boards(svg):
    """For each board: its large digits, those of them in bold, and its small (cell, digit)s."""
    boards = []
    for group in ElementTree.fromstring(svg).iter(f"{SVG}g"):
        large, bold, small = ["."] * 81, ["."] * 81, set()
        for text in group.iter(f"{SVG}text"):
            x, y = float(text.get("x")), float(text.get("y"))
            if 0 < x < 540 and 0 < y < 540:
                cell = int(y // 60 * 9 + x // 60)
                if text.get("font-size") != "36":
                    small.add((cell, int(text.text)))
                    continue
                large[cell] = text.text
                if text.get("font-weight") == "bold":
                    bold[cell] = text.text
        boards.append(("".join(large), "".join(bold), small))
    return boards


def svg_words(svg):
    texts = ElementTree.fromstring(svg).iter(f"{SVG}text")
    return " ".join(text.text for text in texts if text.get("text-anchor") == "start")


def pdf_frames(page):
    """The outer frames of a pdfplumber page's boards, in reading order."""
    squares = (r for r in page.rects if r["width"] > 100 and abs(r["width"] - r["height"]) < 0.1)
    return sorted(squares, key=lambda square: (round(square["top"]), square["x0"]))


def pdf_boards(page):
    """For each board: its digits, those of them in bold, and the caption above it."""
    boards = []
    for frame in pdf_frames(page):
        digits, bold = ["."] * 81, ["."] * 81
        for char in page.chars:
            column = ((char["x0"] + char["x1"]) / 2 - frame["x0"]) * 9 // frame["width"]
            row = ((char["top"] + char["bottom"]) / 2 - frame["top"]) * 9 // frame["height"]
            if 0 <= row < 9 and 0 <= column < 9:
                cell = int(9 * row + column)
                assert digits[cell] == ".", "two characters in one cell"
                digits[cell] = char["text"]
                if "Bold" in char["fontname"]:
                    bold[cell] = char["text"]
        above = (frame["x0"] - 1, frame["top"] - 20, frame["x1"] + 1, frame["top"])
        boards.append(("".join(digits), "".join(bold), page.within_bbox(above).extract_text()))
    return boards
