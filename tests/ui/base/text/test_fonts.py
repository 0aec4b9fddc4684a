"""Text is measured as the typefaces would measure it."""

from string import ascii_letters, digits, punctuation

import pylopdf_fonts_jp
import pytest
from PIL import ImageFont

from integer_spell.ui.base.text.fonts import font


@pytest.mark.parametrize("serif", [False, True])
@pytest.mark.parametrize("size", [11, 14, 15, 18, 26, 44])
def test_a_character_is_as_wide_as_its_face_makes_it_at_that_size(size, serif):
    path = pylopdf_fonts_jp.serif_path() if serif else pylopdf_fonts_jp.sans_path()
    face = ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
    for character in ascii_letters + digits + punctuation + "×·θ…あア整、ｱぁゖァ・ー一\u9fff":
        assert font(size, serif).width(character) == face.getlength(character), character
