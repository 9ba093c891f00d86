using System;

namespace Fixstep
{
    /// <summary>Steps its own copy of a world, and writes a replay of it.</summary>
    public sealed class Recorder : NativeObject
    {
        /// <summary>Records from the world's present state into a file, or without a path into memory.</summary>
        public Recorder(World world, string path = null) : base(Make(world, path))
        {
            Call.Check(Native.fxs_recorder_world(Handle, out IntPtr lent));
            World = new World(new Handle(lent, Handle));
        }

        static Handle Make(World world, string path) =>
            Handle.Own(Native.fxs_recorder_start(Of(world), Utf8.Of(path), out IntPtr made), made,
                       Native.fxs_recorder_free, world?.Systems);

        /// <summary>The world that it steps, to read.</summary>
        public World World { get; }

        /// <summary>Simulates and records a tick. If a write fails it throws, but the world has stepped.</summary>
        public void Step(Inputs inputs) => Call.Check(Native.fxs_recorder_step(Handle, Of(inputs)));

        /// <summary>From now on, keeps this many seconds in memory, for GetInstantReplay.</summary>
        public void KeepPast(Fixed seconds) => Call.Check(Native.fxs_recorder_keep_past(Handle, seconds.Raw));

        /// <summary>Plays again from a tick, or from the earliest that is kept. Null if nothing is kept.</summary>
        public InstantReplay GetInstantReplay(long from) =>
            InstantReplay.Take(Native.fxs_recorder_instant_replay(Handle, from, out IntPtr made), made, Systems);

        /// <summary>Completes the replay, and gives its bytes unless they went to a file.</summary>
        public byte[] Finish() => Bytes.Take(Native.fxs_recorder_finish(Handle, out IntPtr made), made);
    }
}
