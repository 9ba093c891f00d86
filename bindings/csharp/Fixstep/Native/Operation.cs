using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Fixstep
{
    /// <summary>
    /// One call of an operation: a pointer to each argument, then the arguments and the result. The native library
    /// copies the arguments before it runs any hook, so a hook's own calls may use the same memory.
    /// </summary>
    internal struct Operation : IDisposable
    {
        [ThreadStatic] static byte[] memory;
        [ThreadStatic] static byte[] many;
        [ThreadStatic] static int used;

        GCHandle pin;
        readonly int pointers;

        public Operation(int arguments, int bytes)
        {
            used = pointers = arguments * IntPtr.Size;
            if (memory == null || memory.Length < used + bytes) memory = new byte[Math.Max(256, 2 * (used + bytes))];
            Array.Clear(memory, 0, pointers);
            pin = GCHandle.Alloc(memory, GCHandleType.Pinned);
        }

        IntPtr Start => pin.AddrOfPinnedObject();

        /// <summary>It takes the place of the arguments.</summary>
        public IntPtr Result => Start + pointers;

        public IntPtr Argument(int place, int size)
        {
            IntPtr at = Start + used;
            Marshal.WriteIntPtr(Start, place * IntPtr.Size, at);
            used += size;
            return at;
        }

        public void PutText(int place, string text)
        {
            if (text == null) return;
            int size = Encoding.UTF8.GetBytes(text, 0, text.Length, memory, used);
            Marshal.WriteByte(Argument(place, size + 1), size, 0);
        }

        public bool Run(Handle world, int id, int resultSize = 0) => Call.Try(Native.fxs_world_call(
            world, id, Start, Result, (UIntPtr)(resultSize == 0 ? 0 : 1), out UIntPtr ignored));

        /// <summary>An operation that gives many changes no state, so it is run again if they do not fit.</summary>
        public bool Run<T>(Handle world, int id, int itemSize, List<T> results, Func<IntPtr, T> get)
        {
            if (results == null) throw new ArgumentNullException(nameof(results));
            results.Clear();
            for (many = many ?? new byte[4096]; ;)
            {
                using (var room = new Pinned(many))
                {
                    int most = many.Length / itemSize;
                    if (!Call.Try(Native.fxs_world_call(world, id, Start, room.Address, (UIntPtr)most,
                                                        out UIntPtr found))) return false;
                    int count = (int)found;
                    for (int i = 0; count <= most && i < count; ++i) results.Add(get(room.Address + i * itemSize));
                    if (count <= most) return true;
                    many = new byte[2 * count * itemSize];
                }
            }
        }

        public void Dispose() { pin.Free(); }
    }
}
