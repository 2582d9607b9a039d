"""Sends the visible scene to the folder that Playheat's page watches, and brings back the heat and the edits."""

import json
from pathlib import Path
from typing import Any, TypedDict

import bpy
import numpy
from bpy.types import Context, Object, Scene
from mathutils import Vector

bl_info = {
    "name": "Playheat",
    "description": "See where players are likely to enjoy the level, at each save",
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Playheat, and Add > Playheat Marker",
    "category": "Import-Export",
}

POINTS = ["spawn", "objective", "item", "exit", "key", "enemy"]
LINKS = ["teleporter", "jump_pad", "ladder", "lift"]
BOXES = ["hazard", "water", "door", "lock"]
TEAMS = ["none", "red", "blue", "attackers", "defenders"]
RESULTS = ".playheat-results"
# Custom properties: what one of our objects is for, and the scene's list of the page's edits that it has taken.
ROLE, TAKEN = "playheat_role", "playheat_taken"


class Marker(TypedDict):
    kind: str
    name: str
    team: str
    at: dict[str, float]
    to: dict[str, float]


class Refusal(Exception):
    """Something for the user to put right."""


def folder_of(scene: Scene) -> Path:
    if scene.playheat_folder.startswith("//") and not bpy.data.filepath:
        raise Refusal("Save the file first, or choose a folder that does not depend on it.")
    return Path(bpy.path.abspath(scene.playheat_folder))


def level_name() -> str:
    return Path(bpy.data.filepath).stem or "untitled"


def result_file(scene: Scene, ending: str) -> Path:
    file = folder_of(scene) / RESULTS / f"{level_name()}.{ending}"
    if not file.exists():
        raise Refusal(f'Send the level, and open the page of: playheat-web --watch "{folder_of(scene)}"')
    return file


def allow_gltf() -> None:
    # Blender 3.4's glTF add-on uses a name that NumPy 1.24 dropped.
    vars(numpy).setdefault("bool", bool)


def send(context: Context) -> str:
    folder = folder_of(context.scene)
    draft = folder / RESULTS / "draft.glb"
    draft.parent.mkdir(parents=True, exist_ok=True)
    allow_gltf()
    ours = [each for each in context.visible_objects if ROLE in each]
    # The exporter leaves Edit Mode, and would interrupt the work at each save.
    was_editing = context.mode == "EDIT_MESH"
    try:
        for each in ours:
            each.hide_set(True)
        bpy.ops.export_scene.gltf(
            filepath=str(draft),
            use_visible=True,
            use_active_scene=True,
            export_apply=True,
            export_extras=True,
            export_animations=False,
            export_normals=False,
            export_texcoords=False,
            export_image_format="NONE",
        )
    finally:
        for each in ours:
            each.hide_set(False)
        if was_editing:
            bpy.ops.object.mode_set(mode="EDIT")
    draft.replace(folder / f"{level_name()}.glb")
    if TAKEN in context.scene:
        (folder / f"{level_name()}.taken.json").write_text(context.scene[TAKEN], encoding="utf-8")
    return f"Sent to {folder}"


def add_object(context: Context, name: str, location: Vector, mesh: Any = None) -> Object:
    made = bpy.data.objects.new(name, mesh)
    made.location = location
    context.scene.collection.objects.link(made)
    return made


def add_marker(context: Context, kind: str, team: str, at: Vector, to: Vector) -> Object:
    marker = add_object(context, f"{kind}_{team}" if team else kind, at)
    marker.empty_display_type, marker.show_name = "SINGLE_ARROW", True
    marker["playheat"] = kind
    if team:
        marker["team"] = team
    if kind not in POINTS:
        add_object(context, "target", to - at).parent = marker
    return marker


def add_box(context: Context, name: str, a: Vector, b: Vector) -> Object:
    half = [abs(extent) / 2 for extent in b - a]
    corners = [(x * half[0], y * half[1], z * half[2]) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(corners, [], [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
    return add_object(context, name, (a + b) / 2, mesh)


def add_opening(context: Context, a: Vector, b: Vector) -> None:
    """A Boolean on each mesh that it reaches, so that it can still be moved or removed."""
    low, high = numpy.minimum(a, b), numpy.maximum(a, b)
    meshes = [each for each in context.visible_objects if each.type == "MESH" and ROLE not in each]
    cutter = add_box(context, "cutter", a, b)
    cutter.display_type, cutter.hide_render, cutter[ROLE] = "WIRE", True, "cutter"
    for each in meshes:
        corners = numpy.array([each.matrix_world @ Vector(corner) for corner in each.bound_box])
        if (corners.min(axis=0) < high - 1e-3).all() and (corners.max(axis=0) > low + 1e-3).all():
            boolean = each.modifiers.new("Playheat opening", "BOOLEAN")
            boolean.object, boolean.use_self = cutter, True


def in_blender(point: dict[str, float]) -> Vector:
    return Vector((point["x"], -point["z"], point["y"]))


def remove_marker(context: Context, marker: Marker) -> bool:
    """Only an empty is ours to remove."""
    for each in context.visible_objects:
        is_here = (each.matrix_world.translation - in_blender(marker["at"])).length < 0.003
        is_named = each.get("playheat") == marker["kind"] or marker["kind"] in each.name.lower()
        if is_here and is_named and all(part.type == "EMPTY" for part in [each, *each.children_recursive]):
            bpy.data.batch_remove([each, *each.children_recursive])
            return True
    return False


def add_edit(context: Context, marker: Marker) -> bool:
    at, to = in_blender(marker["at"]), in_blender(marker["to"])
    if marker["kind"] == "block":
        add_box(context, "Block", at, to)
    elif marker["kind"] == "opening":
        add_opening(context, at, to)
    elif marker["kind"] in POINTS + LINKS + BOXES:
        add_marker(context, marker["kind"], marker["team"], at, to)["name"] = marker["name"]
    else:
        return False
    context.view_layer.update()
    return True


def take_edits(context: Context) -> str:
    edits = json.loads(result_file(context.scene, "edits.json").read_text(encoding="utf-8"))
    taken = json.loads(context.scene.get(TAKEN, '{"removed": [], "added": []}'))
    done = []
    for which, take in [("removed", remove_marker), ("added", add_edit)]:
        for marker in [each for each in edits[which] if each not in taken[which]]:
            done.append(take(context, marker))
            taken[which] += [marker] if done[-1] else []
    context.scene[TAKEN] = json.dumps(taken)
    return f"Edits taken: {done.count(True)}. Left on the page: {done.count(False)}"


def show_heat(context: Context) -> str:
    file = result_file(context.scene, "heat.glb")
    old = [each for each in context.scene.objects if each.get(ROLE) == "heat"]
    bpy.data.batch_remove([part for each in old for part in (each, each.data, *each.data.materials)])
    allow_gltf()
    bpy.ops.import_scene.gltf(filepath=str(file))
    for heat in context.selected_objects:
        heat[ROLE], heat.hide_select = "heat", True
    return "The heat shows in Material Preview, or in Solid shading with Color set to Attribute"


def operator(work: Any, label: str, description: str) -> type:
    def execute(self: Any, context: Context) -> set[str]:
        try:
            self.report({"INFO"}, work(context))
        except (Refusal, OSError) as problem:
            self.report({"ERROR"}, str(problem))
            return {"CANCELLED"}
        return {"FINISHED"}

    members = {"bl_idname": f"playheat.{work.__name__}", "bl_label": label, "bl_description": description}
    return type(
        f"PLAYHEAT_OT_{work.__name__}", (bpy.types.Operator,), {**members, "bl_options": {"UNDO"}, "execute": execute}
    )


def choices(names: list[str]) -> list[tuple[str, str, str]]:
    return [(name, name.replace("_", " ").title(), "") for name in names]


class PLAYHEAT_OT_add_marker(bpy.types.Operator):
    """Add a marker at the 3D cursor. Move its child to the far end of a link, or the far corner of a box"""

    bl_idname, bl_label, bl_options = "playheat.add_marker", "Playheat Marker", {"REGISTER", "UNDO"}
    kind: bpy.props.EnumProperty(name="Kind", items=choices(POINTS + LINKS + BOXES))  # type: ignore[valid-type]
    team: bpy.props.EnumProperty(name="Team", items=choices(TEAMS))  # type: ignore[valid-type]

    def execute(self, context: Context) -> set[str]:
        at = context.scene.cursor.location.copy()
        reach = Vector((0, 0, 3) if self.kind in ("ladder", "lift") else (2, 2, 2) if self.kind in BOXES else (4, 0, 0))
        marker = add_marker(context, self.kind, "" if self.team == "none" else self.team, at, at + reach)
        for each in context.selected_objects:
            each.select_set(False)
        marker.select_set(True)
        context.view_layer.objects.active = marker
        return {"FINISHED"}


class PLAYHEAT_PT_live(bpy.types.Panel):
    bl_space_type, bl_region_type, bl_category, bl_label = "VIEW_3D", "UI", "Playheat", "Playheat"

    def draw(self, context: Context) -> None:
        self.layout.prop(context.scene, "playheat_folder")
        self.layout.operator("playheat.send")
        self.layout.prop(context.scene, "playheat_on_save")
        add_menu(self, context)
        self.layout.operator("playheat.show_heat")
        self.layout.operator("playheat.take_edits")


def add_menu(self: Any, _context: Context) -> None:
    self.layout.operator_menu_enum("playheat.add_marker", "kind")


def on_save(*_arguments: object) -> None:
    if bpy.context.scene.playheat_on_save:
        send(bpy.context)


CLASSES = [
    operator(send, "Send to Playheat", "Export what is visible to the watched folder"),
    operator(show_heat, "Bring In the Heat", "Lay the layer that the page shows on the level, in place of the last"),
    operator(take_edits, "Bring In the Edits", "Make the page's markers, blocks and openings part of the scene"),
    PLAYHEAT_OT_add_marker,
    PLAYHEAT_PT_live,
]


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    Scene.playheat_folder = bpy.props.StringProperty(name="Folder", subtype="DIR_PATH", default="//playheat")
    Scene.playheat_on_save = bpy.props.BoolProperty(name="Send at Each Save")
    bpy.types.VIEW3D_MT_add.append(add_menu)
    bpy.app.handlers.save_post.append(bpy.app.handlers.persistent(on_save))


def unregister() -> None:
    bpy.app.handlers.save_post.remove(on_save)
    bpy.types.VIEW3D_MT_add.remove(add_menu)
    del Scene.playheat_folder, Scene.playheat_on_save
    for each in CLASSES:
        bpy.utils.unregister_class(each)
