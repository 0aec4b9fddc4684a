"""Replaces arcade's own hook, which makes VERSION a folder, and adds fonts and FFmpeg with no notices."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = collect_data_files(
    "arcade", includes=["VERSION", "resources/system/shaders", "resources/system/gamecontrollerdb.txt"]
)
