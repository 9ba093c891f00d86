using System;

namespace Fixstep
{
    public sealed partial class World
    {
        /// <summary>
        /// How many rows the table has: of an event, those of the last step; of a command, this tick's.
        /// </summary>
        public int Count<T>(Table<T> table) where T : struct
        {
            Call.Check(Native.fxs_world_count(Handle, table.Id, out UIntPtr rows));
            return (int)rows;
        }

        /// <summary>A copy of a row. It throws if there is none.</summary>
        public T Read<T>(Table<T> table, Owner owner = default(Owner)) where T : struct
        {
            if (!TryRead(table, owner, out T row)) Call.CheckRow(Status.Absent);
            return row;
        }

        /// <summary>A copy of a row, if there is one.</summary>
        public bool TryRead<T>(Table<T> table, Owner owner, out T row) where T : struct
        {
            using (Pinned cell = Row<T>.Pin())
            {
                bool isThere = Call.Try(Native.fxs_world_read(Handle, table.Id, owner.Bits, cell.Address, Row<T>.Size));
                row = isThere ? Row<T>.In(cell) : default(T);
                return isThere;
            }
        }

        /// <summary>Overwrites a row, or adds a component. It throws if there is no such owner.</summary>
        public void Write<T>(Table<T> table, Owner owner, T row) where T : struct
        {
            using (Pinned cell = Row<T>.Pin(row))
                Call.CheckRow(Native.fxs_world_write(Handle, table.Id, owner.Bits, cell.Address, Row<T>.Size));
        }

        /// <summary>Appends to a list or a queue, or emits an event. False if it is full.</summary>
        public bool Push<T>(Table<T> table, T row) where T : struct
        {
            using (Pinned cell = Row<T>.Pin(row))
                return Call.Try(Native.fxs_world_push(Handle, table.Id, cell.Address, Row<T>.Size));
        }

        /// <summary>Keeps a list's first rows.</summary>
        public void Truncate<T>(Table<T> list, int rows) where T : struct =>
            Call.Check(Native.fxs_world_truncate(Handle, list.Id, (UIntPtr)checked((uint)rows)));

        /// <summary>What a player held in the tick before, for telling when a button goes down.</summary>
        public T ReadPrevious<T>(Table<T> input, int player) where T : struct
        {
            using (Pinned cell = Row<T>.Pin())
            {
                Call.CheckRow(
                    Native.fxs_world_read_previous_input(Handle, input.Id, player, cell.Address, Row<T>.Size));
                return Row<T>.In(cell);
            }
        }

        /// <summary>Whether the owner has a row of the table, enabled or not.</summary>
        public bool Has<T>(Table<T> table, Owner owner) where T : struct
        {
            using (Pinned cell = Row<T>.Pin())
                return Call.Try(Native.fxs_world_read(Handle, table.Id, owner.Bits, cell.Address, Row<T>.Size));
        }

        /// <summary>Who gave one of this tick's commands.</summary>
        public int CommandPlayer<T>(Table<T> command, int place) where T : struct
        {
            Call.CheckRow(Native.fxs_world_command_player(Handle, command.Id, ((Owner)place).Bits, out int player));
            return player;
        }

        /// <summary>Whether the owner has a row with this field.</summary>
        public bool Has(Field field, Owner owner) =>
            Call.Try(Native.fxs_world_get(Handle, field.Id, owner.Bits, out long ignored));

        /// <summary>
        /// A Fixed or an axis. Like the other getters and setters, it throws if there is no such row.
        /// </summary>
        public Fixed GetFixed(Field field, Owner owner = default(Owner)) =>
            Fixed.FromRaw(GetRaw(field.IdAs(Kind.Fixed), owner));

        /// <summary>An integer, a flag, a choice or a number of ticks.</summary>
        public long GetInteger(Field field, Owner owner = default(Owner)) => GetRaw(field.IdAs(Kind.Int64), owner);

        /// <summary>A field that refers to an entity.</summary>
        public Entity GetEntity(Field field, Owner owner = default(Owner)) =>
            new Entity(unchecked((ulong)GetRaw(field.IdAs(Kind.Entity), owner)));

        /// <summary>Sets a Fixed, within its range.</summary>
        public void SetFixed(Field field, Owner owner, Fixed value) => SetRaw(field.IdAs(Kind.Fixed), owner, value.Raw);

        /// <summary>Sets an integer, a flag, a choice or a number of ticks, within its range.</summary>
        public void SetInteger(Field field, Owner owner, long value) => SetRaw(field.IdAs(Kind.Int64), owner, value);

        /// <summary>Sets a field that refers to an entity.</summary>
        public void SetEntity(Field field, Owner owner, Entity value) =>
            SetRaw(field.IdAs(Kind.Entity), owner, unchecked((long)value.Bits));

        /// <summary>In a system, whether the player holds a button now and did not in the tick before.</summary>
        public bool WasPressed(Field button, int player)
        {
            if (GetInteger(button, player) == 0) return false;
            Call.Check(Native.fxs_world_previous_input(Handle, button.Id, player, out long before));
            return before == 0;
        }

        long GetRaw(ulong field, Owner owner)
        {
            Call.CheckRow(Native.fxs_world_get(Handle, field, owner.Bits, out long value));
            return value;
        }

        void SetRaw(ulong field, Owner owner, long value) =>
            Call.CheckRow(Native.fxs_world_set(Handle, field, owner.Bits, value));
    }
}
