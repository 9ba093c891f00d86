using System;

namespace Fixstep
{
    /// <summary>A world's whole state. One that is used again stops allocating.</summary>
    public sealed class Snapshot : NativeObject
    {
        /// <summary>An empty one, for World.Save.</summary>
        public Snapshot() : base(Make()) { }

        Snapshot(Status status, IntPtr made) : base(Handle.Own(status, made, Native.fxs_snapshot_free)) { }

        static Handle Make() => Handle.Own(Native.fxs_snapshot_new(out IntPtr made), made, Native.fxs_snapshot_free);

        /// <summary>Checks bytes from elsewhere in full.</summary>
        public static Snapshot FromBytes(Rules rules, byte[] bytes) =>
            new Snapshot(Native.fxs_snapshot_from_bytes(Of(rules), bytes, Bytes.Count(bytes), out IntPtr made), made);

        /// <summary>Bytes that mean the same on every machine.</summary>
        public byte[] ToBytes()
        {
            Call.Check(Native.fxs_snapshot_bytes(Handle, out IntPtr bytes, out UIntPtr size));
            byte[] copy = Bytes.At(bytes, size);
            GC.KeepAlive(this);
            return copy;
        }
    }
}
