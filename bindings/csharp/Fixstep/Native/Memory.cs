using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Fixstep
{
    /// <summary>Text for the native library, whatever the system's code page.</summary>
    internal static class Utf8
    {
        [ThreadStatic] static byte[] buffer;

        public static byte[] Of(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        /// <summary>The most bytes that the text takes, with the zero after it.</summary>
        public static int Room(string text) => Encoding.UTF8.GetMaxByteCount(text?.Length ?? 0) + 1;

        /// <summary>Without allocating, and valid until this thread's next use.</summary>
        public static byte[] Briefly(string text)
        {
            if (text == null) return null;
            int most = Room(text);
            if (buffer == null || buffer.Length < most) buffer = new byte[2 * most];
            buffer[Encoding.UTF8.GetBytes(text, 0, text.Length, buffer, 0)] = 0;
            return buffer;
        }

        public static string At(IntPtr text)
        {
            int size = 0;
            while (Marshal.ReadByte(text, size) != 0) ++size;
            return Encoding.UTF8.GetString(Bytes.At(text, (UIntPtr)size));
        }
    }

    /// <summary>Strings for texts that the native library gives again and again, without garbage.</summary>
    internal sealed class NameCache
    {
        readonly Dictionary<long, string> byHash = new Dictionary<long, string>();

        public string At(IntPtr text)
        {
            long hash = 0;
            for (int i = 0; Marshal.ReadByte(text, i) != 0; ++i)
                hash = unchecked((hash ^ Marshal.ReadByte(text, i)) * 0x100000001b3);  // FNV-1a's prime.
            lock (byHash)
            {
                if (!byHash.TryGetValue(hash, out string name)) byHash.Add(hash, name = Utf8.At(text));
                return name;
            }
        }
    }

    /// <summary>Copies of the native library's bytes.</summary>
    internal static class Bytes
    {
        public static UIntPtr Count(Array items) => (UIntPtr)(items?.Length ?? 0);

        public static byte[] At(IntPtr bytes, UIntPtr size)
        {
            var copy = new byte[(int)size];
            if (copy.Length > 0) Marshal.Copy(bytes, copy, 0, copy.Length);
            return copy;
        }

        public static byte[] Take(Status status, IntPtr bytes)
        {
            using (Handle made = Handle.Own(status, bytes, Native.fxs_bytes_free))
                return At(Native.fxs_bytes_data(made), Native.fxs_bytes_size(made));
        }

        public static string TakeText(Status status, IntPtr bytes) => Encoding.UTF8.GetString(Take(status, bytes));
    }

    /// <summary>For calls that fill an array, and say how many items there are.</summary>
    internal static class Filled
    {
        public delegate Status Fill(IntPtr items, UIntPtr room, out UIntPtr count);

        public static T[] Array<T>(Fill fill) where T : struct
        {
            Call.Check(fill(IntPtr.Zero, UIntPtr.Zero, out UIntPtr count));
            var items = new T[(int)count];
            using (var array = new Pinned(items)) Call.Check(fill(array.Address, count, out count));
            return items;
        }
    }

    /// <summary>Holds an array still, so that the native library works on it in place.</summary>
    internal struct Pinned : IDisposable
    {
        GCHandle pin;

        public Pinned(Array items) { pin = GCHandle.Alloc(items, GCHandleType.Pinned); }

        public IntPtr Address => pin.AddrOfPinnedObject();

        public void Dispose() { pin.Free(); }
    }
}
