using System;

namespace Fixstep
{
    /// <summary>What the players do in a match, from the CSV that the fixstep command reads.</summary>
    public sealed class InputLog : NativeObject
    {
        /// <summary>From the text of the file.</summary>
        public InputLog(Rules rules, string csv) : base(Make(rules, csv)) { }

        static Handle Make(Rules rules, string csv) => Handle.Own(
            Native.fxs_input_log_parse(Of(rules), Utf8.Of(csv), out IntPtr made), made, Native.fxs_input_log_free);

        /// <summary>Sets the inputs of a tick. Give it the same inputs and a later tick each time.</summary>
        public void Apply(long tick, Inputs inputs) => Call.Check(Native.fxs_input_log_apply(Handle, tick, Of(inputs)));
    }
}
