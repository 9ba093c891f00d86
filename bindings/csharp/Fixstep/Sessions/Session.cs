using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>One machine's part in a networked match. Use Udp, or carry its packets yourself.</summary>
    public sealed class Session : NativeObject
    {
        World world, localView, before, after;

        Session(Status status, IntPtr made, object systems)
            : base(Handle.Own(status, made, Native.fxs_session_free, systems))
        {
        }

        /// <summary>Hosts a match from a copy of the world.</summary>
        public static Session Host(World world, HostOptions options = null)
        {
            Native.HostOptions terms = (options ?? new HostOptions()).ToNative();
            return new Session(Native.fxs_session_host(Of(world), ref terms, Utf8.Of(options?.Secret), out IntPtr made),
                               made, world?.Systems);
        }

        /// <summary>
        /// Asks for these slots, or with none watches. With a world, the match must have started from it.
        /// </summary>
        public static Session Join(Game game, int[] players, string secret = null, World expected = null) =>
            JoinWith(game, new JoinOptions { Players = players, Secret = secret }, expected);

        /// <summary>The same, with all the options.</summary>
        public static Session JoinWith(Game game, JoinOptions options, World expected = null) =>
            new Session((options ?? new JoinOptions()).Join(Of(game), Of(expected), out IntPtr made), made,
                        new[] { game?.Systems, expected?.Systems });

        /// <summary>Whether a slot is this session's. None is while it is connecting.</summary>
        public bool Plays(int player)
        {
            Call.Check(Native.fxs_session_players(Handle, out ulong players));
            return player >= 0 && player < 64 && (players >> player & 1) != 0;
        }

        /// <summary>A player's link to the host. Null if there is no such slot, or it is connecting.</summary>
        public PlayerLink? GetLink(int player)
        {
            if (!Call.Try(Native.fxs_session_link(Handle, player, out Native.Link link))) return null;
            return new PlayerLink
            {
                State = (LinkState)link.State, RoundTrip = new TimeSpan(link.RoundTrip * 10), Loss = link.Loss,
                Delay = link.Delay, RollbackDepth = link.RollbackDepth
            };
        }

        /// <summary>The world as it is predicted, to read. Null while it is connecting.</summary>
        public World World => world ?? (world = Lent(Native.fxs_session_world(Handle, out IntPtr lent), lent));
        /// <summary>
        /// The world with the local inputs that are still delayed, to draw. Null while it is connecting.
        /// </summary>
        public World LocalView =>
            localView ?? (localView = Lent(Native.fxs_session_local_view(Handle, out IntPtr lent), lent));

        /// <summary>
        /// Two states in a row that no rollback will change, and how far from the one to the other it is now: for
        /// drawing the other players without corrections. Call it in every frame. False while it is connecting.
        /// </summary>
        public bool TryGetConfirmedView(out World earlier, out World later, out Fixed share)
        {
            Status status =
                Native.fxs_session_confirmed_view(Handle, out IntPtr first, out IntPtr second, out long raw);
            earlier = before = before ?? Lent(status, first);
            later = after = after ?? Lent(status, second);
            share = status == Status.Ok ? Fixed.FromRaw(raw) : 0;
            return Call.Try(status);
        }

        /// <summary>From now on, keeps this many seconds in memory, for GetInstantReplay.</summary>
        public void KeepPast(Fixed seconds) => Call.Check(Native.fxs_session_keep_past(Handle, seconds.Raw));

        /// <summary>Plays again from a tick, or from the earliest that is kept. Null if nothing is kept.</summary>
        public InstantReplay GetInstantReplay(long from) =>
            InstantReplay.Take(Native.fxs_session_instant_replay(Handle, from, out IntPtr made), made, Systems);

        /// <summary>How far it has come.</summary>
        public Stage Stage => (Stage)Info.Stage;
        /// <summary>Why it ended.</summary>
        public Ending Ending => (Ending)Info.Ending;
        /// <summary>The same, for a person.</summary>
        public string EndingText => Utf8.At(Info.EndingText);
        /// <summary>Why the recording stopped, or "".</summary>
        public string RecordingError => Utf8.At(Info.RecordingError);
        /// <summary>The last state that no rollback can change.</summary>
        public long ConfirmedTick => Info.ConfirmedTick;
        /// <summary>The latest state whose hash every peer has confirmed.</summary>
        public long AgreedTick => Info.AgreedTick;
        /// <summary>That state's hash.</summary>
        public ulong AgreedHash => Info.AgreedHash;
        /// <summary>How far the clock is into the next tick, for interpolating.</summary>
        public Fixed Fraction => Info.Fraction;
        /// <summary>As lately measured.</summary>
        public TimeSpan RoundTrip => new TimeSpan(Info.RoundTrip * 10);
        /// <summary>How often it has gone back.</summary>
        public long Rollbacks => (long)Info.Rollbacks;
        /// <summary>How many the last advance gave.</summary>
        public int PacketCount => Info.Packets;
        /// <summary>How many the last advance gave, of all types.</summary>
        public int EventCount => Info.Events;
        /// <summary>How many the last advance gave.</summary>
        public int CorrectionCount => Info.Corrections;
        /// <summary>How many the last advance gave.</summary>
        public int NoticeCount => Info.Notices;

        /// <summary>Takes the buffer's first bytes as a packet. A session that has joined calls its host 0.</summary>
        public void Receive(TimeSpan now, ulong peer, byte[] buffer, int size)
        {
            if (size < 0 || size > (int)Bytes.Count(buffer)) throw new ArgumentOutOfRangeException(nameof(size));
            Call.Check(Native.fxs_session_receive(Handle, Microseconds(now), peer, buffer, (UIntPtr)size));
        }

        /// <summary>
        /// Simulates the ticks that are due. Keep the source in a field, or C# makes a delegate each time.
        /// </summary>
        public void Advance(TimeSpan now, InputSource source)
        {
            using (var callback = new SourceCallback(source))
                Call.Check(Native.fxs_session_advance(Handle, Microseconds(now), SourceCallback.Entry, callback.User));
        }

        /// <summary>Copies a packet to send, into a buffer that it enlarges if need be, and gives its size.</summary>
        public int GetPacket(int place, out ulong peer, ref byte[] buffer)
        {
            Call.Check(Native.fxs_session_packet(Handle, place, out Native.Packet packet));
            peer = packet.Peer;
            int size = (int)packet.Size;
            if (buffer == null || buffer.Length < size) buffer = new byte[2 * size];
            Marshal.Copy(packet.Bytes, buffer, 0, size);
            GC.KeepAlive(this);
            return size;
        }

        /// <summary>One of the last advance's events, if it is of this table.</summary>
        public bool TryGetEvent<T>(int place, Table<T> table, out SessionEvent<T> news) where T : struct
        {
            news = default(SessionEvent<T>);
            Call.Check(Native.fxs_session_event(Handle, place, out Native.GameEvent found));
            if (found.Table != table.Id || found.Size != Row<T>.Size) return false;
            news = new SessionEvent<T>
            {
                Id = found.Id, Tick = found.Tick, Status = (EventStatus)found.Status, Row = Row<T>.At(found.Row)
            };
            GC.KeepAlive(this);
            return true;
        }

        /// <summary>One of the last advance's corrections.</summary>
        public Correction GetCorrection(int place)
        {
            Call.Check(Native.fxs_session_correction(Handle, place, out Correction correction));
            return correction;
        }

        /// <summary>One of the last advance's notices.</summary>
        public Notice GetNotice(int place)
        {
            Call.Check(Native.fxs_session_notice(Handle, place, out Native.Notice found));
            var notice = new Notice(found);
            GC.KeepAlive(this);
            return notice;
        }

        /// <summary>Whether the session still talks to that peer.</summary>
        public bool IsConnected(ulong peer)
        {
            Call.Check(Native.fxs_session_is_connected(Handle, peer, out int isConnected));
            return isConnected != 0;
        }

        /// <summary>Tells it that your transport has lost a peer.</summary>
        public void Disconnect(ulong peer) => Call.Check(Native.fxs_session_disconnect(Handle, peer));
        /// <summary>Says goodbye. Go on advancing until it has ended.</summary>
        public void Leave() => Call.Check(Native.fxs_session_leave(Handle));
        /// <summary>Writes the confirmed ticks to a replay file, or without a path into memory.</summary>
        public void Record(string path = null) => Call.Check(Native.fxs_session_record(Handle, Utf8.Of(path)));
        /// <summary>What it has recorded into memory. That is a whole replay once the session has an ending.</summary>
        public byte[] GetRecording() => Bytes.Take(Native.fxs_session_recording(Handle, out IntPtr made), made);

        internal static long Microseconds(TimeSpan time) => time.Ticks / 10;

        internal static ulong Slots(int[] players)
        {
            ulong bits = 0;
            foreach (int player in players ?? Array.Empty<int>())
            {
                if (player < 0 || player >= 64) throw new ArgumentOutOfRangeException(nameof(players));
                bits |= 1UL << player;
            }
            return bits;
        }

        Native.SessionInfo Info
        {
            get
            {
                Call.Check(Native.fxs_session_describe(Handle, out Native.SessionInfo info));
                return info;
            }
        }

        World Lent(Status status, IntPtr lent) => Call.Try(status) ? new World(new Handle(lent, Handle)) : null;
    }
}
