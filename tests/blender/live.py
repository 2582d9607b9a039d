"""Run by Blender with a step and a folder. Uses the add-on as a designer would."""

import json
import sys
from pathlib import Path

import addon_utils
import bpy

step, folder = sys.argv[-2], Path(sys.argv[-1])
sys.path.append(str(Path(__file__).parents[2] / "tools" / "blender"))
sys.dont_write_bytecode = True


def build() -> None:
    """A yard with a wall across it, and a hidden roof."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    addon_utils.enable("playheat_live", default_set=True)
    for location, scale in [((10, 5, -0.5), (20, 10, 1)), ((12, 5, 2), (1, 10, 4)), ((10, 5, 1), (20, 10, 0.2))]:
        bpy.ops.mesh.primitive_cube_add(size=1, location=location, scale=scale)
    bpy.context.object.hide_set(True)
    for kind, team, place in [
        ("spawn", "red", (2, 3, 0)),
        ("item", "none", (6, 8, 0)),
        ("jump_pad", "none", (3, 8, 0)),
    ]:
        bpy.context.scene.cursor.location = place
        bpy.ops.playheat.add_marker(kind=kind, team=team)
    bpy.context.scene.playheat_on_save = True
    bpy.ops.wm.save_as_mainfile(filepath=str(folder / "yard.blend"))


def bring_back() -> None:
    addon_utils.enable("playheat_live", default_set=True)
    bpy.ops.wm.open_mainfile(filepath=str(folder / "yard.blend"))
    for _ in range(2):
        bpy.ops.playheat.show_heat()
        bpy.ops.playheat.take_edits()
    heats = [each for each in bpy.data.objects if each.get("playheat_role") == "heat"]
    widths = [[each.dimensions.x, each.dimensions.y, len(each.data.color_attributes)] for each in heats]
    (folder / "heat.json").write_text(json.dumps(widths))
    bpy.ops.playheat.send()
    addon_utils.disable("playheat_live")


{"build": build, "bring_back": bring_back}[step]()
