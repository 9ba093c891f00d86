namespace Fixstep
{
    /// <summary>What a type's rows belong to.</summary>
    public enum Role
    {
        /// <summary>At most one row for each entity.</summary>
        Component,
        /// <summary>One row in the world.</summary>
        Singleton,
        /// <summary>One row for each player.</summary>
        PlayerState,
        /// <summary>Rows that last from tick to tick.</summary>
        List,
        /// <summary>What each player holds in a tick.</summary>
        Input,
        /// <summary>What a player asks for once.</summary>
        Command,
        /// <summary>Rows that one system leaves for another.</summary>
        Queue,
        /// <summary>What happened in the last step.</summary>
        Event
    }

    /// <summary>A table whose rows are T. It means the same in all worlds of one game.</summary>
    public struct Table<T> where T : struct
    {
        // One more than the native number, so that a table that was never looked up is refused.
        readonly uint successor;

        internal Table(uint id) { successor = id + 1; }

        internal uint Id => unchecked(successor - 1);
    }

    /// <summary>A command that is given as JSON, and so needs no struct.</summary>
    public struct Command
    {
        readonly uint successor;

        internal Command(uint id) { successor = id + 1; }

        internal uint Id => unchecked(successor - 1);
    }

    /// <summary>One scalar of a table, such as "health.current". It means the same in all worlds of one game.</summary>
    public struct Field
    {
        readonly ulong successor;
        readonly Kind kind;

        internal Field(ulong id, Kind kind)
        {
            successor = id + 1;
            this.kind = kind;
        }

        internal ulong Id => unchecked(successor - 1);
        internal bool IsFractional => kind == Kind.Fixed || kind == Kind.Axis;

        /// <summary>Its number, once it is known that a value will not be taken for one of another scale.</summary>
        internal ulong IdAs(Kind wanted)
        {
            if ((IsFractional ? Kind.Fixed : kind == Kind.Entity ? kind : Kind.Int64) == wanted) return Id;
            throw new FixstepException(Status.BadArgument, $"the field is of the kind {kind}, not {wanted}");
        }
    }

    /// <summary>
    /// Whose row it is: an entity's, a player's, or a place in a list. For a singleton it is the default.
    /// </summary>
    public struct Owner
    {
        internal readonly ulong Bits;

        Owner(ulong bits) { Bits = bits; }

        /// <summary>For a component.</summary>
        public static implicit operator Owner(Entity entity) => new Owner(entity.Bits);
        /// <summary>A player, or a place from 0 among a table's rows.</summary>
        public static implicit operator Owner(int number) => new Owner(unchecked((uint)number));
    }
}
