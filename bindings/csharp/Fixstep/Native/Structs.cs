using System;

namespace Fixstep
{
    // The native library fills or reads these fields.
#pragma warning disable 649

    internal enum Kind
    {
        Bool, Int8, Int16, Int32, Int64, Uint8, Uint16, Uint32, Uint64, Fixed, Axis, Ticks, Entity, Choice, Name, Vec3,
        Quat
    }

    internal struct Member
    {
        public Fixed Low, High;
        public IntPtr Name, Choices;
        public Kind Kind;
        public uint Count, Flags, Reserved;
    }

    internal struct RulesInfo
    {
        public ulong Digest, Seed;
        public int TickRate, Players, Capacity, Tables;
    }

    internal struct TableInfo
    {
        public IntPtr Name;
        public Role Role;
        public uint Size, Fields, Reserved;
    }

    internal struct FieldDescription
    {
        public IntPtr Path;
        public Kind Kind;
        public uint Offset;
    }

    internal struct ReplayInfo
    {
        public long FirstTick, LastTick;
        public ulong Seed, Scene;
        public int TickRate, Players, Complete, Breaks;
    }

    internal struct ReportInfo
    {
        public long FirstBadTick, FirstInputDifference, FieldsTick;
        public ulong Hash;
        public int Ok, Fields;
        public IntPtr Text;
    }

    internal struct NativeDifference
    {
        public IntPtr Entity, Field, A, B;
    }

    internal struct NativeHostOptions
    {
        public ulong Players;
        public long Ticks, Deadline, Timeout;
        public int Delay, Window, StartWith, Spectators, Heal, Authoritative;
    }

    internal struct NativeJoinOptions
    {
        public ulong Players;
        public int AnyPlayer, Reserved;
        public IntPtr Secret, Identity, Room;
    }

    internal struct NativeLink
    {
        public long RoundTrip;
        public Fixed Loss;
        public LinkState State;
        public int Delay, RollbackDepth, Reserved;
    }

    internal struct SessionInfo
    {
        public long ConfirmedTick, AgreedTick;
        public ulong AgreedHash;
        public Fixed Fraction;
        public long RoundTrip, Rollbacks, Stalls, Desyncs, BytesSent, BytesReceived, DroppedPackets;
        public Stage Stage;
        public Ending Ending;
        public int Packets, Events, Corrections, Notices;
        public IntPtr EndingText, RecordingError;
    }

    internal struct Packet
    {
        public ulong Peer;
        public IntPtr Bytes;
        public UIntPtr Size;
    }

    internal struct NativeGameEvent
    {
        public ulong Id;
        public long Tick;
        public EventStatus Status;
        public uint Table;
        public IntPtr Row;
        public UIntPtr Size;
    }

    internal struct NativeNotice
    {
        public long Tick;
        public NoticeKind Kind;
        public int Player;
        public IntPtr Text, Report;
        public UIntPtr ReportSize;
    }
}
