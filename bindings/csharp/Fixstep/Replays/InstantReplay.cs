using System;

namespace Fixstep
{
    /// <summary>A second world that plays the last seconds of a match again, for a kill cam.</summary>
    public sealed class InstantReplay : NativeObject
    {
        InstantReplay(Handle made) : base(made)
        {
            Call.Check(Native.fxs_instant_replay_world(Handle, out IntPtr lent));
            World = new World(new Handle(lent, Handle));
        }

        internal static InstantReplay Take(Status status, IntPtr made, object systems) => status == Status.Absent
            ? null
            : new InstantReplay(Handle.Own(status, made, Native.fxs_instant_replay_free, systems));

        /// <summary>The world that it steps, to read.</summary>
        public World World { get; }

        /// <summary>Simulates one tick. False, with nothing done, at the end.</summary>
        public bool Step() => Call.Try(Native.fxs_instant_replay_step(Handle));
    }
}
