using System;

namespace Fixstep
{
    /// <summary>A game and a scene, frozen. Worlds share them.</summary>
    public sealed partial class Rules : NativeObject
    {
        readonly RulesInfo info;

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
            Call.Check(Native.fxs_rules_prefab(Handle, Utf8.Of(name), out uint prefab));
            return new Prefab(prefab);
        }

        /// <summary>A name that the scene gives to a type of damage, a team, an item or a socket, as a field holds it.</summary>
        public long Label(string name)
        {
            Call.Check(Native.fxs_rules_label(Handle, Utf8.Of(name), out uint label));
            return label;
        }

        /// <summary>The bit of a collision channel, for Filter.IgnoredChannels.</summary>
        public uint ChannelBit(string name)
        {
            Call.Check(Native.fxs_rules_channel(Handle, Utf8.Of(name), out int channel));
            return 1U << channel;
        }
    }
}
