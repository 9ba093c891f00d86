using System;

namespace Fixstep
{
    /// <summary>A handle to an entity. It goes stale, and stays harmless, when the entity despawns.</summary>
    public struct Entity : IEquatable<Entity>
    {
        /// <summary>Its slot, which a later entity may take.</summary>
        public readonly uint Index;
        /// <summary>0 for no entity.</summary>
        public readonly uint Generation;

        internal Entity(ulong bits)
        {
            Index = unchecked((uint)bits);
            Generation = (uint)(bits >> 32);
        }

        internal ulong Bits => (ulong)Generation << 32 | Index;

        /// <summary>Whether it is the default, which names no entity.</summary>
        public bool IsNone => Generation == 0;

        /// <summary>Whether they are the same entity.</summary>
        public static bool operator ==(Entity a, Entity b) => a.Equals(b);
        /// <summary>Whether they are different entities.</summary>
        public static bool operator !=(Entity a, Entity b) => !a.Equals(b);
        /// <inheritdoc/>
        public bool Equals(Entity other) => Bits == other.Bits;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Entity && Equals((Entity)obj);
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
    }

    /// <summary>A bool for rows: one byte in every runtime.</summary>
    public struct Flag
    {
        readonly byte value;

        Flag(bool isSet) { value = isSet ? (byte)1 : (byte)0; }

        /// <summary>The same truth.</summary>
        public static implicit operator Flag(bool isSet) => new Flag(isSet);
        /// <summary>The same truth.</summary>
        public static implicit operator bool(Flag flag) => flag.value != 0;
    }

    /// <summary>An analogue input in a row, in steps of 2^-16.</summary>
    public struct Axis
    {
        readonly int raw;

        /// <summary>The nearest step, ties away from zero, and no more than just under 32,768 either way.</summary>
        public Axis(Fixed value)
        {
            const long Most = (long)int.MaxValue << 16, Half = 1 << 15;
            long bits = Math.Max(-Most, Math.Min(value.Raw, Most));
            raw = (int)((bits + (bits < 0 ? Half - 1 : Half)) >> 16);
        }

        /// <summary>The nearest step.</summary>
        public static implicit operator Axis(Fixed value) => new Axis(value);
        /// <summary>A whole number.</summary>
        public static implicit operator Axis(int whole) => new Axis(whole);

        /// <summary>Exactly.</summary>
        public Fixed Value => Fixed.FromRaw((long)raw << 16);
    }

    /// <summary>A duration in a row. Scenes give it in seconds.</summary>
    public struct Ticks
    {
        /// <summary>In whole ticks.</summary>
        public long Count;
    }

    /// <summary>Something to spawn. In a row, scenes give it by name.</summary>
    public struct Prefab : IEquatable<Prefab>
    {
        internal readonly int Index;

        internal Prefab(int index) { Index = index; }

        /// <summary>No prefab. The default is the scene's first.</summary>
        public static Prefab None => new Prefab(-1);

        /// <summary>Whether it names no prefab.</summary>
        public bool IsNone => Index == -1;

        /// <summary>Whether they are the same prefab.</summary>
        public static bool operator ==(Prefab a, Prefab b) => a.Equals(b);
        /// <summary>Whether they are different prefabs.</summary>
        public static bool operator !=(Prefab a, Prefab b) => !a.Equals(b);
        /// <inheritdoc/>
        public bool Equals(Prefab other) => Index == other.Index;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Prefab && Equals((Prefab)obj);
        /// <inheritdoc/>
        public override int GetHashCode() => Index;
    }
}
