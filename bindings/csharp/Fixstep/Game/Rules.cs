using System;

namespace Fixstep
{
    /// <summary>A game and a scene, frozen. Worlds share them.</summary>
    public sealed partial class Rules : NativeObject
    {
        readonly Native.RulesInfo info;

        internal Rules(Status status, IntPtr made, object systems)
            : base(Handle.Own(status, made, Native.fxs_rules_free, systems))
        {
            Call.Check(Native.fxs_rules_describe(Handle, out info));
        }

        /// <summary>From a scene file in TOML.</summary>
        public static Rules Load(Game game, string path) =>
            new Rules(Native.fxs_rules_load(Of(game), Utf8.Of(path), out IntPtr made), made, game?.Systems);

        /// <summary>From a baked scene.</summary>
        public static Rules FromBaked(Game game, byte[] baked) =>
            new Rules(Native.fxs_rules_from_baked(Of(game), baked, Bytes.Count(baked), out IntPtr made), made,
                      game?.Systems);

        /// <summary>Ticks in a second.</summary>
        public int TickRate => info.TickRate;
        /// <summary>How many slots there are for players.</summary>
        public int Players => info.Players;
        /// <summary>The most entities that are not static: the size for an array of poses.</summary>
        public int Capacity => info.Capacity;
        /// <summary>Of the baked scene.</summary>
        public ulong Digest => info.Digest;

        /// <summary>The scene as bytes that need no other file.</summary>
        public byte[] Bake() => Bytes.Take(Native.fxs_rules_bake(Handle, out IntPtr made), made);

        /// <summary>The scene's entity of that name.</summary>
        public Entity Entity(string name)
        {
            Call.Check(Native.fxs_rules_entity(Handle, Utf8.Of(name), out ulong entity));
            return new Entity(entity);
        }

        /// <summary>The prefab of that name.</summary>
        public Prefab Prefab(string name)
        {
            Call.Check(Native.fxs_rules_prefab(Handle, Utf8.Of(name), out int prefab));
            return new Prefab(prefab);
        }

        /// <summary>A name that the scene gives to a type of damage, a team, an item or a socket.</summary>
        public LabelId Label(string name) => new LabelId(IndexOf("label", name));

        /// <summary>The collision channel of that name.</summary>
        public ChannelId Channel(string name) => new ChannelId(IndexOf("channel", name));

        /// <summary>The mesh of that name: that of its file, as the scene has it.</summary>
        public MeshId Mesh(string name) => new MeshId(IndexOf("mesh", name));

        /// <summary>A label's word. Null for none.</summary>
        public string Name(LabelId label) => NameOf("label", label.Index);

        /// <summary>A prefab's name. Null for none.</summary>
        public string Name(Prefab prefab) => NameOf("prefab", prefab.Index);

        /// <summary>What an entity that is spawned from the prefab starts with. False if it has no such row.</summary>
        public bool TryRead<T>(Table<T> component, Prefab prefab, out T row) where T : struct
        {
            using (Pinned cell = Row<T>.Pin())
            {
                bool isThere = Call.Try(
                    Native.fxs_rules_read_prefab(Handle, component.Id, prefab.Index, cell.Address, Row<T>.Size));
                row = isThere ? Row<T>.In(cell) : default(T);
                return isThere;
            }
        }

        /// <summary>The bit of a collision channel, for Filter.IgnoredChannels.</summary>
        public uint ChannelBit(string name) => 1U << Channel(name).Index;

        int IndexOf(string list, string name)
        {
            Call.Check(Native.fxs_rules_index(Handle, Utf8.Of(list), Utf8.Of(name), out int index));
            return index;
        }

        string NameOf(string list, int index)
        {
            Status status = Native.fxs_rules_name(Handle, Utf8.Of(list), index, out IntPtr made);
            return status == Status.Absent ? null : Bytes.TakeText(status, made);
        }
    }
}
