"""Run by Blender: `export FOLDER` writes a yard in each format, and `measure FOLDER` imports each with its heat."""

import json
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils.bvhtree import BVHTree

# Blender 3.4's glTF add-on uses a name that NumPy 1.24 dropped.
vars(numpy).setdefault("bool", bool)

# Lopsided and away from the origin, so that no wrong turn, flip or scale can land on it.
BOXES = [
    ((40, 10, 2), (64, 24, 3)),
    ((39, 10, 3), (40, 24, 7)),
    ((64, 10, 3), (65, 24, 7)),
    ((40, 9, 3), (64, 10, 7)),
    ((40, 24, 3), (64, 25, 7)),
    ((46, 10, 3), (47, 18, 7)),
]


def operator(*names: str) -> Any:
    """The first that this Blender has: version 4 moved the simple formats."""
    for name in names:
        group, _, member = name.partition(".")
        if member in dir(getattr(bpy.ops, group)):
            return getattr(getattr(bpy.ops, group), member)
    raise LookupError(names)


def export(folder: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    for low, high in numpy.array(BOXES):
        bpy.ops.mesh.primitive_cube_add(size=1, location=(low + high) / 2, scale=high - low)

    def save(write: Any, name: str, **settings: object) -> None:
        write(filepath=str(folder / name), **settings)

    fbx, obj = bpy.ops.export_scene.fbx, bpy.ops.wm.obj_export
    save(bpy.ops.export_scene.gltf, "y-m.glb")
    for unit, scaling in [("cm", "FBX_SCALE_NONE"), ("m", "FBX_SCALE_ALL")]:
        save(fbx, f"y-{unit}.fbx", apply_scale_options=scaling)
        save(fbx, f"z-{unit}.fbx", apply_scale_options=scaling, axis_up="Z", axis_forward="Y")
    for up, forward in [("Y", "X"), ("Y", "Z"), ("Z", "-X"), ("Z", "-Y"), ("X", "Y"), ("-Z", "X")]:
        save(fbx, f"up{up}-forward{forward}.fbx", axis_up=up, axis_forward=forward)
    save(obj, "y-m.obj")
    save(obj, "z-cm.obj", up_axis="Z", forward_axis="Y", global_scale=100)
    for ending in ["stl", "ply"]:
        write = operator(f"wm.{ending}_export", f"export_mesh.{ending}")
        save(write, f"z-m.{ending}")
        save(write, f"z-cm.{ending}", global_scale=100)


def imported(file: Path) -> tuple[list[Any], list[list[int]]]:
    """The vertices and faces, where Blender puts them with its default settings."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    ending = file.suffix[1:].replace("glb", "gltf")
    operator(f"import_scene.{ending}", f"import_mesh.{ending}", f"wm.{ending}_import")(filepath=str(file))
    bpy.context.view_layer.update()
    vertices: list[Any] = []
    faces = []
    for each in bpy.context.scene.objects:
        if each.type == "MESH":
            faces += [[len(vertices) + corner for corner in face.vertices] for face in each.data.polygons]
            vertices += [each.matrix_world @ vertex.co for vertex in each.data.vertices]
    return vertices, faces


def measure(folder: Path) -> None:
    results = {}
    for file in folder.glob("*.heat.glb"):
        name = file.name.removesuffix(".heat.glb")
        vertices, faces = imported(folder / name)
        level, heat = BVHTree.FromPolygons(vertices, faces), imported(file)[0]
        length = float(numpy.ptp(vertices, axis=0).max())
        results[name] = {
            "farthest": max(level.find_nearest(vertex)[3] for vertex in heat) / length,
            "length": float(numpy.ptp(heat, axis=0).max()) / length,
        }
    (folder / "results.json").write_text(json.dumps(results))


{"export": export, "measure": measure}[sys.argv[-2]](Path(sys.argv[-1]))
