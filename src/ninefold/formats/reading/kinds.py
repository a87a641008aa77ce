"""The formats that can be read, and how the content of each is known."""

_MAY_BE_CODE = (
    rb"[\[{(`]|(?i:data )|- - |- \d,|[\"'][^\"',;\t\r\n]{9}|[=+] *[\"']|[\"'][\d ]*,[\d ]*,"
)
_MAY_BE_CLUES = (
    rb'(?is)\A.{0,999}?(\b(row|r|y)"?[,;\t ]|[,;\t ]"?(row|r|y)\b'
    rb'|[\r\n][ >r]*+("?\d\d?(\.0)?"?[ \t,;:=c]*+){3}([\r\n#]|\Z))'
)

# The first row that fits is taken: the head holds one of its signs, matches its pattern, and
# passes the reader's own look. Signs spare a plain file the time to load what it does not need.
READERS: dict[str, tuple[str, bytes | None, bytes]] = {
    "npy": ("tables.arrays.NpyReader", b"\x93", rb"\A\x93NUMPY"),
    "npz": ("tables.arrays.NpzReader", b"\3", rb"(?s)\APK\x03\x04.{26}[^/\0]{1,80}\.npy"),
    "xlsx": ("tables.workbook.WorkbookReader", b"\3", rb"(?s)\APK\x03\x04.*?(xl/|docProps/)"),
    "parquet": ("tables.parquet.ParquetReader", b"P", rb"\APAR1[\x15\x19]"),
    "picture": (
        "photos.reader.PictureReader",
        b"\0",
        rb"(?s)\A(\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(?:hei|mif1|avif))",
    ),
    "opensudoku": (
        "documents.opensudoku.OpenSudokuReader",
        b"<",
        rb"(?ms)^[ \t]*<opensudoku|^[ \t]*<\?xml.*?<(opensudoku|game\b)",
    ),
    "jsonl": ("documents.lists.JsonLinesReader", b"[{", rb"(?m)(^|\r)\s*[\[{]"),
    "json": ("documents.lists.ListReader", b"[{(\"'`-/", _MAY_BE_CODE),
    "clues": ("text.triples.ClueReader", b" ,;\t=\r\n", _MAY_BE_CLUES),
    "csv": ("tables.delimited.TableReader", b",;\t|", b""),
    "sheet": ("tables.sheets.SheetReader", b",;\t\xef\xa3", b""),
    "text": ("text.plain.TextReader", None, b""),
    "line": ("text.plain.LineReader", b"", b""),
    "block": ("text.plain.BlockReader", b"", b""),
    "pretty": ("text.plain.BlockReader", b"", b""),
}
INPUT_FORMATS = tuple(READERS)
