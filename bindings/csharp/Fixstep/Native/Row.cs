using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>How a struct that does not lie in memory as its row does is written and read.</summary>
    internal sealed class Codec<T>
    {
        public readonly int Size;
        public readonly Action<IntPtr, T> Put;
        public readonly Func<IntPtr, T> Get;

        public Codec(int size, Action<IntPtr, T> put, Func<IntPtr, T> get)
        {
            Size = size;
            Put = put;
            Get = get;
        }
    }

    /// <summary>One of the generated structs.</summary>
    internal interface IStandardRow
    {
        object Codec { get; }
    }

    /// <summary>
    /// Gives a row an address without allocating, and without the unsafe code that projects forbid by default.
    /// </summary>
    internal static class Row<T> where T : struct
    {
        // Null for a struct that can be pinned as it is.
        static readonly Codec<T> codec = MakeCodec();

        // A struct without fields has a byte in C#, and none in a world.
        public static readonly UIntPtr Size =
            (UIntPtr)(codec?.Size ?? (Members.FieldsOf(typeof(T)).Length == 0 ? 0 : Marshal.SizeOf(typeof(T))));

        [ThreadStatic] static T[] cell;
        [ThreadStatic] static byte[] bytes;

        /// <summary>Room for a row, which this thread's next use of the type overwrites.</summary>
        public static Pinned Pin() => new Pinned(codec == null ? (Array)(cell = cell ?? new T[1])
                                                               : bytes = bytes ?? new byte[codec.Size + 1]);

        public static Pinned Pin(T row)
        {
            Pinned room = Pin();
            try
            {
                if (codec == null) cell[0] = row;
                else codec.Put(room.Address, row);
                return room;
            }
            catch
            {
                room.Dispose();
                throw;
            }
        }

        public static T In(Pinned room) => codec == null ? cell[0] : codec.Get(room.Address);

        /// <summary>A copy of a row of the native library's.</summary>
        public static T At(IntPtr row)
        {
            using (Pinned room = Pin())
            {
                Copy(row, room.Address);
                return In(room);
            }
        }

        public static void Store(T value, IntPtr row)
        {
            using (Pinned room = Pin(value)) Copy(room.Address, row);
        }

        static void Copy(IntPtr from, IntPtr to)
        {
            for (int i = 0; i < (int)Size; ++i) Marshal.WriteByte(to, i, Marshal.ReadByte(from, i));
        }

        static Codec<T> MakeCodec()
        {
            if ((object)default(T) is IStandardRow standard) return (Codec<T>)standard.Codec;
            if (!Members.HasArrays(typeof(T))) return null;
            int size = Marshal.SizeOf(typeof(T));
            var zeros = new byte[size];
            return new Codec<T>(size, (at, row) =>
            {
                // Marshalling passes by an array that is null.
                Marshal.Copy(zeros, 0, at, size);
                Members.ExpectLengths(row);
                Marshal.StructureToPtr(row, at, false);
            }, Marshal.PtrToStructure<T>);
        }
    }
}
