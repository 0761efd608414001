"""Turns pages into a PDF without loss. Only one band of one page is ever in memory as pixels."""

import zlib
from collections.abc import Generator, Sequence
from io import BytesIO

from PIL import Image
from PIL.PdfParser import IndirectReference, PdfDict, PdfName, PdfParser

from fish_classroom.drawing import theme
from fish_classroom.drawing.sheet import Node, paint
from fish_classroom.printing.page import A4, DPI, MM, PaperPage

_POINTS = tuple(round(side / MM / 25.4 * 72, 2) for side in A4)
_WIDTH, _HEIGHT = (round(side / MM / 25.4 * DPI) for side in A4)
_BAND = 96
_COMPRESSION = 4


def make_pdf(title: str, pages: Sequence[PaperPage]) -> Generator[float, None, bytes]:
    """Yields the share that is done after each band, and returns the file."""
    file = BytesIO()
    pdf = PdfParser(f=file, mode="w+b")
    pdf.info["Title"] = title
    pdf.start_writing()
    pdf.write_header()
    pdf.pages += [pdf.next_object_id(0) for _ in pages]
    pdf.write_catalog()
    contents = pdf.write_obj(None, stream=b"q %f 0 0 %f 0 0 cm /page Do Q\n" % _POINTS)
    # Sheets of backs are alike, and share one picture.
    pictures: dict[tuple[Node, ...], IndirectReference] = {}
    for number, page in enumerate(pages):
        nodes = page.inked()
        if nodes not in pictures:
            packer, packed = zlib.compressobj(_COMPRESSION), b""
            for top in range(0, _HEIGHT, _BAND):
                band = Image.new("RGB", (_WIDTH, min(_BAND, _HEIGHT - top)), theme.PAPER)
                paint(nodes, band, 0, top)
                packed += packer.compress(band.tobytes())
                yield (number + top / _HEIGHT) / len(pages)
            pictures[nodes] = _write_picture(pdf, packed + packer.flush())
        resources = PdfDict(XObject=PdfDict(page=pictures[nodes]))
        pdf.write_page(number, Resources=resources, MediaBox=[0, 0, *_POINTS], Contents=contents)
    pdf.write_xref_and_trailer()
    return file.getvalue()


def _write_picture(pdf: PdfParser, packed: bytes) -> IndirectReference:
    return pdf.write_obj(
        None,
        stream=packed,
        Type=PdfName("XObject"),
        Subtype=PdfName("Image"),
        Width=_WIDTH,
        Height=_HEIGHT,
        ColorSpace=PdfName("DeviceRGB"),
        BitsPerComponent=8,
        Filter=PdfName("FlateDecode"),
    )
