using System;
using System.Collections.Generic;

namespace Fixstep
{
    /// <summary>A field that has two values.</summary>
    public sealed class Difference
    {
        internal Difference(Native.Difference found)
        {
            Entity = Utf8.At(found.Entity);
            Field = Utf8.At(found.Field);
            A = Utf8.At(found.A);
            B = Utf8.At(found.B);
        }

        /// <summary>The name of its entity.</summary>
        public string Entity { get; }
        /// <summary>Its path, such as "health.current".</summary>
        public string Field { get; }
        /// <summary>Its value in the first state.</summary>
        public string A { get; }
        /// <summary>Its value in the second.</summary>
        public string B { get; }
    }

    /// <summary>What a check found. Checks run the game's own systems, on the calling thread.</summary>
    public sealed class Report
    {
        readonly Native.ReportInfo info;

        Report(Status status, IntPtr made)
        {
            using (Handle report = Handle.Own(status, made, Native.fxs_report_free))
            {
                Call.Check(Native.fxs_report_describe(report, out info));
                Text = Utf8.At(info.Text);
                var differences = new Difference[info.Fields];
                for (int place = 0; place < differences.Length; ++place)
                {
                    Call.Check(Native.fxs_report_field(report, place, out Native.Difference found));
                    differences[place] = new Difference(found);
                }
                Differences = differences;
            }
        }

        /// <summary>
        /// Simulates a replay again. With a scene, it must be a whole match of that, with its seed or this one.
        /// </summary>
        public static Report Verify(Game game, Replay replay, Rules scene = null, ulong? seed = null) =>
            new Report(Native.fxs_verify(NativeObject.Of(game), NativeObject.Of(replay), NativeObject.Of(scene),
                                         World.Optional(seed), out IntPtr made), made);

        /// <summary>Finds where two replays part.</summary>
        public static Report Diff(Game game, Replay a, Replay b) =>
            new Report(Native.fxs_diff(NativeObject.Of(game), NativeObject.Of(a), NativeObject.Of(b), out IntPtr made),
                       made);

        /// <summary>
        /// After every tick, goes back by the window and compares. It finds state kept outside the world.
        /// </summary>
        public static Report SyncTest(Rules rules, InputSource source, long ticks, long window)
        {
            using (var callback = new SourceCallback(source))
            {
                return new Report(Native.fxs_sync_test(NativeObject.Of(rules), SourceCallback.Entry, callback.User,
                                                       ticks, window, out IntPtr made), made);
            }
        }

        /// <summary>Names the system behind a session's desync, from the replay in its notice.</summary>
        public static Report Explain(Game game, Replay desync) =>
            new Report(Native.fxs_explain(NativeObject.Of(game), NativeObject.Of(desync), out IntPtr made), made);

        /// <summary>Whether nothing was found.</summary>
        public bool IsOk => info.Ok != 0;
        /// <summary>The first state that differs.</summary>
        public long? FirstBadTick => Optional(info.FirstBadTick);
        /// <summary>Of Diff: the first tick whose inputs differ.</summary>
        public long? FirstInputDifference => Optional(info.FirstInputDifference);
        /// <summary>The state that Differences are of.</summary>
        public long? DifferencesTick => Optional(info.FieldsTick);
        /// <summary>The fields that differ.</summary>
        public IReadOnlyList<Difference> Differences { get; }
        /// <summary>Of the last state that Verify or SyncTest simulated.</summary>
        public ulong Hash => info.Hash;
        /// <summary>
        /// From Verify, why it was rejected or else the match's result as JSON; from Explain, the system.
        /// </summary>
        public string Text { get; }

        static long? Optional(long tick) => tick < 0 ? (long?)null : tick;
    }
}
