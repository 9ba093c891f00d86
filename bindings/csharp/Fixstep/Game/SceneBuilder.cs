using System;

namespace Fixstep
{
    /// <summary>A scene that is built in memory, for the game as it is now.</summary>
    public sealed class SceneBuilder : NativeObject
    {
        /// <summary>An empty scene.</summary>
        public SceneBuilder(Game game) : base(Make(game)) { }

        static Handle Make(Game game) =>
            Handle.Own(Native.fxs_scene_new(Of(game), out IntPtr made), made, Native.fxs_scene_free, game?.Systems);

        /// <summary>Holds "world.tick_rate" and the other settings, and the singletons.</summary>
        public Blueprint Settings => new Blueprint(this, 0);

        /// <summary>Three corners for each triangle. For fixstep's axes, set the collider's "up" to "z".</summary>
        public void AddMesh(string name, Vec3[] vertices, int[] corners)
        {
            if (corners == null || corners.Length % 3 != 0)
                throw new ArgumentException("each triangle has three corners", nameof(corners));
            Call.Check(Native.fxs_scene_add_mesh(Handle, Utf8.Of(name), vertices, Bytes.Count(vertices), corners,
                                                 (UIntPtr)(corners.Length / 3)));
        }

        /// <summary>An entity that is there from the start.</summary>
        public Blueprint AddEntity(string name = null)
        {
            Call.Check(Native.fxs_scene_add_entity(Handle, Utf8.Of(name), out uint number));
            return new Blueprint(this, number);
        }

        /// <summary>Something to spawn.</summary>
        public Blueprint AddPrefab(string name)
        {
            Call.Check(Native.fxs_scene_add_prefab(Handle, Utf8.Of(name), out uint number));
            return new Blueprint(this, number);
        }

        /// <summary>Checks the scene, and freezes it.</summary>
        public Rules Build() => new Rules(Native.fxs_rules_build(Handle, out IntPtr made), made, Systems);
    }

    /// <summary>An entity, a prefab or the settings of a scene that is being built.</summary>
    public sealed class Blueprint
    {
        readonly SceneBuilder scene;
        readonly uint number;

        internal Blueprint(SceneBuilder scene, uint number)
        {
            this.scene = scene;
            this.number = number;
        }

        /// <summary>Adds a component with its defaults.</summary>
        public Blueprint With(string component) => Set(component, null);

        /// <summary>Sets a field from text, as in a scene file, and adds its component if need be.</summary>
        public Blueprint Set(string path, string value)
        {
            Call.Check(Native.fxs_scene_set(scene.Handle, number, Utf8.Of(path), Utf8.Of(value)));
            return this;
        }

        /// <summary>Sets a number.</summary>
        public Blueprint Set(string path, Fixed value) => Set(path, value.ToString());

        /// <summary>Sets a vector, such as "collider.size".</summary>
        public Blueprint Set(string path, Vec3 value) =>
            Set(path + ".x", value.X).Set(path + ".y", value.Y).Set(path + ".z", value.Z);

        /// <summary>Places it, with no turn.</summary>
        public Blueprint At(Vec3 position) => At(new Placement(position));

        /// <summary>Places and turns it.</summary>
        public Blueprint At(Placement placement)
        {
            Call.Check(Native.fxs_scene_place(scene.Handle, number, ref placement));
            return this;
        }
    }
}
