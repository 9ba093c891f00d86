using System;

namespace Fixstep
{
    /// <summary>What the players do in a tick. Keep one, and change it from tick to tick. Values are clamped.</summary>
    public sealed class Inputs : NativeObject
    {
        /// <summary>With nothing pressed.</summary>
        public Inputs(Rules rules) : base(Make(rules)) { }

        static Handle Make(Rules rules) =>
            Handle.Own(Native.fxs_inputs_new(Of(rules), out IntPtr made), made, Native.fxs_inputs_free);

        internal Inputs(Handle lent) : base(lent) { }

        /// <summary>Sets an axis.</summary>
        public void Set(int player, Field field, Fixed value) =>
            Call.Check(Native.fxs_inputs_set(Handle, player, field.IdAs(Kind.Fixed), value.Raw));

        /// <summary>Sets any number to a whole value.</summary>
        public void Set(int player, Field field, int value) =>
            Call.Check(Native.fxs_inputs_set(Handle, player, field.Id,
                                             field.IsFractional ? ((Fixed)value).Raw : value));

        /// <summary>Sets a button.</summary>
        public void Set(int player, Field field, bool isHeld) => Set(player, field, isHeld ? 1 : 0);

        /// <summary>Sets a whole input, such as Tables.ControlsInput.</summary>
        public void Write<T>(int player, Table<T> input, T held) where T : struct
        {
            using (Pinned row = Row<T>.Pin(held))
                Call.Check(Native.fxs_inputs_write(Handle, player, input.Id, row.Address, Row<T>.Size));
        }

        /// <summary>Adds a command for the next step.</summary>
        public void AddCommand<T>(int player, Table<T> table, T command) where T : struct
        {
            using (Pinned row = Row<T>.Pin(command))
                Call.Check(Native.fxs_inputs_add_command(Handle, player, table.Id, row.Address, Row<T>.Size));
        }

        /// <summary>Adds a command with a payload as in an input log.</summary>
        public void AddCommandJson(int player, Command command, string json) =>
            Call.Check(Native.fxs_inputs_add_command_json(Handle, player, command.Id, Utf8.Briefly(json)));

        /// <summary>Call it after each step, or the commands are given again.</summary>
        public void ClearCommands() => Call.Check(Native.fxs_inputs_clear_commands(Handle));
    }
}
