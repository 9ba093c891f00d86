using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>Values in the native library's memory, for the generated code.</summary>
    internal static class Wire
    {
        public static void Put(IntPtr at, bool value) => Marshal.WriteByte(at, value ? (byte)1 : (byte)0);
        public static void Put(IntPtr at, byte value) => Marshal.WriteByte(at, value);
        public static void Put(IntPtr at, short value) => Marshal.WriteInt16(at, value);
        public static void Put(IntPtr at, ushort value) => Put(at, unchecked((short)value));
        public static void Put(IntPtr at, int value) => Marshal.WriteInt32(at, value);
        public static void Put(IntPtr at, uint value) => Put(at, unchecked((int)value));
        public static void Put(IntPtr at, long value) => Marshal.WriteInt64(at, value);
        public static void Put(IntPtr at, ulong value) => Put(at, unchecked((long)value));
        public static void Put(IntPtr at, Fixed value) => Put(at, value.Raw);
        public static void Put(IntPtr at, Axis value) => Put(at, (int)(value.Value.Raw >> 16));
        public static void Put(IntPtr at, Ticks value) => Put(at, value.Count);
        public static void Put(IntPtr at, Entity value) => Put(at, value.Bits);
        public static void Put(IntPtr at, Prefab value) => Put(at, value.Index);
        public static void Put(IntPtr at, LabelId value) => Put(at, value.Index);
        public static void Put(IntPtr at, ChannelId value) => Put(at, value.Index);
        public static void Put(IntPtr at, MeshId value) => Put(at, value.Index);
        public static void Put(IntPtr at, SkeletonId value) => Put(at, value.Index);
        public static void Put(IntPtr at, TableId value) => Put(at, value.Index);

        public static void Put(IntPtr at, Vec3 value)
        {
            Put(at, value.X);
            Put(at + 8, value.Y);
            Put(at + 16, value.Z);
        }

        /// <summary>C#'s own default, four zeros, is taken for no turn.</summary>
        public static void Put(IntPtr at, Quat value)
        {
            var axis = new Vec3(value.X, value.Y, value.Z);
            Put(at, axis);
            Put(at + 24, axis == default(Vec3) && value.W == 0 ? 1 : value.W);
        }

        public static void Put(IntPtr at, Placement value)
        {
            Put(at, value.Position);
            Put(at + 24, value.Rotation);
        }

        public static bool GetBool(IntPtr at) => GetByte(at) != 0;
        public static byte GetByte(IntPtr at) => Marshal.ReadByte(at);
        public static short GetShort(IntPtr at) => Marshal.ReadInt16(at);
        public static ushort GetUshort(IntPtr at) => unchecked((ushort)GetShort(at));
        public static int GetInt(IntPtr at) => Marshal.ReadInt32(at);
        public static uint GetUint(IntPtr at) => unchecked((uint)GetInt(at));
        public static long GetLong(IntPtr at) => Marshal.ReadInt64(at);
        public static ulong GetUlong(IntPtr at) => unchecked((ulong)GetLong(at));
        public static Fixed GetFixed(IntPtr at) => Fixed.FromRaw(GetLong(at));
        public static Axis GetAxis(IntPtr at) => new Axis(Fixed.FromRaw((long)GetInt(at) << 16));
        public static Ticks GetTicks(IntPtr at) => new Ticks { Count = GetLong(at) };
        public static Entity GetEntity(IntPtr at) => new Entity(GetUlong(at));
        public static Vec3 GetVec3(IntPtr at) => new Vec3(GetFixed(at), GetFixed(at + 8), GetFixed(at + 16));
        public static Quat GetQuat(IntPtr at) =>
            new Quat(GetFixed(at), GetFixed(at + 8), GetFixed(at + 16), GetFixed(at + 24));
        public static Placement GetPlacement(IntPtr at) => new Placement(GetVec3(at), GetQuat(at + 24));

        /// <summary>A list's count fills the bytes before its first item. Null is an empty list.</summary>
        public static void PutList<T>(IntPtr at, T[] items, int first, int itemSize, int most, Action<IntPtr, T> put)
        {
            int count = items?.Length ?? 0;
            if (count > most)
                throw new FixstepException(Status.BadArgument, $"this list holds {most} items, and not {count}");
            Put(at + first - sizeof(int), 0);
            Put(at, count);
            for (int i = 0; i < count; ++i) put(at + first + i * itemSize, items[i]);
        }

        public static T[] GetList<T>(IntPtr at, int first, int itemSize, Func<IntPtr, T> get)
        {
            T[] items = GetInt(at) == 0 ? Array.Empty<T>() : new T[GetInt(at)];
            for (int i = 0; i < items.Length; ++i) items[i] = get(at + first + i * itemSize);
            return items;
        }

        public static void PutOptional<T>(IntPtr at, T? item, Action<IntPtr, T> put) where T : struct
        {
            Put(at, item.HasValue ? 1L : 0L);
            if (item.HasValue) put(at + sizeof(long), item.Value);
        }

        public static T? GetOptional<T>(IntPtr at, Func<IntPtr, T> get) where T : struct =>
            GetLong(at) == 0 ? (T?)null : get(at + sizeof(long));
    }
}
