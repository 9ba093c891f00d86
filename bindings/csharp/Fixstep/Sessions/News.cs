using System;

namespace Fixstep
{
    // docs/networking.md says what each of these means.
#pragma warning disable 1591
    /// <summary>How far a session has come.</summary>
    public enum Stage { Connecting, Waiting, Playing, Ending, Ended }

    /// <summary>Why a session ended.</summary>
    public enum Ending { NotEnded = -1, Finished, Left, TurnedAway, Dropped, HostLost, Desynced }

    /// <summary>Whether an event may yet be undone by a rollback, has come true, or has been undone.</summary>
    public enum EventStatus { Predicted, Confirmed, Cancelled }

    /// <summary>What a notice is about.</summary>
    public enum NoticeKind { PlayerJoined, PlayerDropped, PeerRefused, Desync, Healed, TookOver, Replaced }

    /// <summary>Whether a slot is free, is played, or is kept for a player who was dropped.</summary>
    public enum LinkState { Vacant, Connected, Lost }
#pragma warning restore 1591

    /// <summary>News of one of the game's events.</summary>
    public struct SessionEvent<T> where T : struct
    {
        /// <summary>The same in all news of one event.</summary>
        public ulong Id;
        /// <summary>When it happened.</summary>
        public long Tick;
        /// <summary>How sure it is.</summary>
        public EventStatus Status;
        /// <summary>The event.</summary>
        public T Row;
    }

    /// <summary>A slot, and the link between its player and the host.</summary>
    public struct PlayerLink
    {
        /// <summary>Who has the slot.</summary>
        public LinkState State;
        /// <summary>As lately measured.</summary>
        public TimeSpan RoundTrip;
        /// <summary>The share of packets that are lost.</summary>
        public Fixed Loss;
        /// <summary>The player's input delay, in ticks.</summary>
        public int Delay;
        /// <summary>The most ticks that the player's machine has lately gone back.</summary>
        public int RollbackDepth;
    }

    /// <summary>An entity that a rollback has moved, to be smoothed on screen.</summary>
    public struct Correction
    {
        /// <summary>None if it has appeared.</summary>
        public Entity Before;
        /// <summary>None if it has vanished.</summary>
        public Entity After;
        /// <summary>Where it was shown.</summary>
        public Placement From;
        /// <summary>Where it is.</summary>
        public Placement To;
    }

    /// <summary>Something that happened to the session itself.</summary>
    public sealed class Notice
    {
        internal Notice(Native.Notice notice)
        {
            Tick = notice.Tick;
            Kind = (NoticeKind)notice.Kind;
            Player = notice.Player;
            Text = Utf8.At(notice.Text);
            DesyncReplay = Bytes.At(notice.Report, notice.ReportSize);
        }

        /// <summary>When it happened.</summary>
        public long Tick { get; }
        /// <summary>What happened.</summary>
        public NoticeKind Kind { get; }
        /// <summary>To whom.</summary>
        public int Player { get; }
        /// <summary>For a log.</summary>
        public string Text { get; }
        /// <summary>For Report.Explain; empty unless it is of a desync.</summary>
        public byte[] DesyncReplay { get; }
    }
}
