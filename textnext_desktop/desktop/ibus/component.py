"""How the input method describes itself to IBus."""

import shlex
from html import escape
from pathlib import Path

from textnext_desktop import __version__

ENGINE_NAME = "textnext"
BUS_NAME = "org.freedesktop.IBus.TextNext"


def component_xml(cli_command: list[str], icon: Path) -> str:
    """With the layout "default", the user's own keyboard layout stays."""
    return f"""\
<?xml version="1.0" encoding="utf-8"?>
<component>
  <name>{BUS_NAME}</name>
  <description>TextNext word suggestions</description>
  <exec>{escape(shlex.join([*cli_command, "ibus", "engine"]), quote=False)}</exec>
  <version>{__version__}</version>
  <author>TextNext</author>
  <license>MIT</license>
  <homepage></homepage>
  <textdomain></textdomain>
  <engines>
    <engine>
      <name>{ENGINE_NAME}</name>
      <longname>TextNext</longname>
      <description>Three words at the caret; F1 to F3 accept</description>
      <language>en</language>
      <license>MIT</license>
      <author>TextNext</author>
      <icon>{escape(str(icon))}</icon>
      <layout>default</layout>
      <symbol>Tn</symbol>
      <rank>0</rank>
    </engine>
  </engines>
</component>
"""
