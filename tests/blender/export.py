"""Builds a small level as a designer would, and exports it: blender --background --python export.py -- FILE"""
import math
import sys

import bpy


def add(make, name, location, properties=None, parent=None, **shape):
    make(location=location, **shape)
    made = bpy.context.object
    made.name, made.parent = name, parent
    for key, value in (properties or {}).items():
        made[key] = value
    return made


def box(name, location, size, properties=None, **rest):
    return add(bpy.ops.mesh.primitive_cube_add, name, location, properties, size=1, scale=size, **rest)


def empty(name, location, properties=None, **rest):
    return add(bpy.ops.object.empty_add, name, location, properties, **rest)


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene["world.tick_rate"] = 50
bpy.context.scene["prefab.medkit"] = "{ pickup = { health = 25 } }"

box("Floor", (0, 0, -0.5), (40, 40, 1))
box("Wall", (10, 0, 1), (1, 1, 1), {"modeller": "someone else's add-on"}).scale = (1, 8, 2)
box("Bush", (3, 0, 0.5), (1, 1, 1), {"collider": "none"})
empty("Hero", (0, 0, 0.9), {"character.player": 0, "health.current": 50})
empty("Start", (-5, 2, 0.9), {"spawn_point.team": "red"}, rotation=(0, 0, math.pi / 2))
box("Medkit", (2, 0, 0.5), (0.3, 0.3, 0.3), {"prefab": "medkit"})
empty("Gate", (5, 0, 1), {"collider.trigger": True}, type="CUBE").scale = (0.5, 2, 1)
box("Crate", (0, 5, 2), (1, 1, 1), {"body.mass": 10.0}, rotation=(0, 0, math.pi / 6))
lift = box("Lift", (0, -5, 0.1), (2, 2, 0.2), {"trajectory": '{ target = "Top", speed = 1.5, face = false }'})
box("Rail", (0.9, 0, 0.6), (0.2, 2, 1), parent=lift)
empty("Lamp", (0, 0, 2), {"team": "red"}, parent=lift)
empty("Top", (0, -5, 3.1))
empty("Unused", (1, 1, 1))

bpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_extras=True, export_normals=False, export_texcoords=False)
