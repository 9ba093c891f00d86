using System;

namespace Fixstep
{
    /// <summary>A word of the scene's or the game's: a team, a type of damage, an item, a socket, a clip.</summary>
    public struct LabelId : IEquatable<LabelId>
    {
        internal readonly int Index;

        internal LabelId(int index) { Index = index; }

        /// <summary>No label. The default is the scene's first.</summary>
        public static LabelId None => new LabelId(-1);

        /// <summary>Whether it names no label.</summary>
        public bool IsNone => Index == -1;

        /// <summary>As World.GetInteger and SetInteger have it.</summary>
        public static implicit operator long(LabelId label) => unchecked((uint)label.Index);
        /// <summary>Whether they are the same label.</summary>
        public static bool operator ==(LabelId a, LabelId b) => a.Equals(b);
        /// <summary>Whether they are different labels.</summary>
        public static bool operator !=(LabelId a, LabelId b) => !a.Equals(b);
        /// <inheritdoc/>
        public bool Equals(LabelId other) => Index == other.Index;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is LabelId && Equals((LabelId)obj);
        /// <inheritdoc/>
        public override int GetHashCode() => Index;
    }

    /// <summary>A collision channel, from Rules.Channel.</summary>
    public struct ChannelId
    {
        /// <summary>Its place among those of the rules, or -1 for none.</summary>
        public readonly int Index;

        internal ChannelId(int index) { Index = index; }
    }

    /// <summary>One of the scene's meshes, from Rules.Mesh.</summary>
    public struct MeshId
    {
        /// <summary>Its place among those of the rules, or -1 for none.</summary>
        public readonly int Index;

        internal MeshId(int index) { Index = index; }
    }

    /// <summary>One of the scene's skeletons.</summary>
    public struct SkeletonId
    {
        /// <summary>Its place among those of the rules, or -1 for none.</summary>
        public readonly int Index;

        internal SkeletonId(int index) { Index = index; }
    }

    /// <summary>A table of the rules.</summary>
    public struct TableId
    {
        /// <summary>Its place among those of the rules, or -1 for none.</summary>
        public readonly int Index;

        internal TableId(int index) { Index = index; }
    }
}
