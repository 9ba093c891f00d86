using System;

namespace Fixstep
{
    /// <summary>A recorded match.</summary>
    public sealed class Replay : NativeObject
    {
        readonly Native.ReplayInfo info;

        Replay(Status status, IntPtr made) : base(Handle.Own(status, made, Native.fxs_replay_free))
        {
            Call.Check(Native.fxs_replay_describe(Handle, out info));
        }

        /// <summary>From a file.</summary>
        public static Replay Open(string path) =>
            new Replay(Native.fxs_replay_open(Utf8.Of(path), out IntPtr made), made);

        /// <summary>From a copy of the bytes.</summary>
        public static Replay FromBytes(byte[] bytes) =>
            new Replay(Native.fxs_replay_from_bytes(bytes, Bytes.Count(bytes), out IntPtr made), made);

        /// <summary>Of its first state.</summary>
        public long FirstTick => info.FirstTick;
        /// <summary>Of its last state.</summary>
        public long LastTick => info.LastTick;
        /// <summary>Ticks in a second.</summary>
        public int TickRate => info.TickRate;
        /// <summary>The match's seed.</summary>
        public ulong Seed => info.Seed;
        /// <summary>As Rules.Digest.</summary>
        public ulong SceneDigest => info.Scene;
        /// <summary>False if the recording was cut off.</summary>
        public bool IsComplete => info.Complete != 0;

        /// <summary>The game with the replay's scene. It may be of older rules or of another version.</summary>
        public Rules GetRules(Game game) =>
            new Rules(Native.fxs_rules_from_replay(Of(game), Handle, out IntPtr made), made, game?.Systems);

        /// <summary>
        /// A world of your own to go on from. If the replay is of older rules or another version of the game, the tick
        /// must be a keyframe.
        /// </summary>
        public World Resume(Game game, long tick) =>
            new World(Handle.Own(Native.fxs_world_from_replay(Of(game), Handle, tick, out IntPtr made), made,
                                 Native.fxs_world_free, game?.Systems));

        /// <summary>The viewer's page, as HTML. Another replay is overlaid as ghosts.</summary>
        public string Page(Game game, Replay other = null, long? from = null, long? to = null) => Bytes.TakeText(
            Native.fxs_replay_page(Of(game), Handle, Of(other), from ?? -1, to ?? -1, out IntPtr made), made);

        /// <summary>Its events, as JSON Lines.</summary>
        public string EventsJson(Game game, long? from = null, long? to = null) =>
            Bytes.TakeText(Native.fxs_replay_events(Of(game), Handle, from ?? -1, to ?? -1, out IntPtr made), made);

        /// <summary>Its inputs, as an input log.</summary>
        public string InputsCsv(long? from = null, long? to = null) =>
            Bytes.TakeText(Native.fxs_replay_inputs(Handle, from ?? -1, to ?? -1, out IntPtr made), made);

        /// <summary>A part of it, as the bytes of a new replay.</summary>
        public byte[] Cut(Game game, long? from = null, long? to = null) =>
            Bytes.Take(Native.fxs_replay_cut(Of(game), Handle, from ?? -1, to ?? -1, out IntPtr made), made);
    }

    /// <summary>Plays a replay, and seeks in it.</summary>
    public sealed class ReplayPlayer : NativeObject
    {
        /// <summary>At the replay's first tick.</summary>
        public ReplayPlayer(Game game, Replay replay) : base(Make(game, replay))
        {
            Call.Check(Native.fxs_player_world(Handle, out IntPtr lent));
            World = new World(new Handle(lent, Handle));
        }

        static Handle Make(Game game, Replay replay) =>
            Handle.Own(Native.fxs_player_open(Of(game), Of(replay), out IntPtr made), made,
                       Native.fxs_player_free, game?.Systems);

        /// <summary>The world at the tick last sought, to read.</summary>
        public World World { get; }

        /// <summary>
        /// Goes to a tick, and says whether the world has the recorded hash. To the next it is one step.
        /// </summary>
        public bool Seek(long tick)
        {
            Call.Check(Native.fxs_player_seek(Handle, tick, out int inSync));
            return inSync != 0;
        }
    }
}
