using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Fixstep
{
    /// <summary>
    /// The range of a field of a declared struct. Inputs are clamped to it, and scenes checked against it.
    /// </summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class BetweenAttribute : Attribute
    {
        internal readonly Fixed Low, High;

        /// <summary>Both ends are included.</summary>
        public BetweenAttribute(double low, double high)
        {
            Low = Fixed.FromDouble(low);
            High = Fixed.FromDouble(high);
        }
    }

    /// <summary>A field that is state, which scenes do not set.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class InternalAttribute : Attribute { }

    /// <summary>A field of an input that is taken as zero, and not as held, while a player's inputs are late.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class PredictedAsZeroAttribute : Attribute { }

    /// <summary>A struct's fields, described for the native library.</summary>
    internal sealed class Members : IDisposable
    {
        const int IsInternal = 1, IsPredictedAsZero = 2;

        static readonly Dictionary<Type, Kind> kinds = new Dictionary<Type, Kind>
        {
            [typeof(Flag)] = Kind.Bool, [typeof(sbyte)] = Kind.Int8, [typeof(short)] = Kind.Int16,
            [typeof(int)] = Kind.Int32, [typeof(long)] = Kind.Int64, [typeof(byte)] = Kind.Uint8,
            [typeof(ushort)] = Kind.Uint16, [typeof(uint)] = Kind.Uint32, [typeof(ulong)] = Kind.Uint64,
            [typeof(Fixed)] = Kind.Fixed, [typeof(Axis)] = Kind.Axis, [typeof(Ticks)] = Kind.Ticks,
            [typeof(Entity)] = Kind.Entity, [typeof(Prefab)] = Kind.Name, [typeof(Vec3)] = Kind.Vec3,
            [typeof(Quat)] = Kind.Quat, [typeof(LabelId)] = Kind.Label, [typeof(Placement)] = Kind.Transform
        };

        readonly List<Pinned> texts = new List<Pinned>();

        public static FieldInfo[] FieldsOf(Type type) =>
            type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);

        public static int OffsetOf(FieldInfo field) => (int)Marshal.OffsetOf(field.DeclaringType, field.Name);

        public static string SnakeCase(string name) =>
            Regex.Replace(name, "(?<=[a-z0-9])(?=[A-Z])", "_").ToLowerInvariant();

        public static bool HasArrays(Type type) =>
            Array.Exists(FieldsOf(type),
                         own => own.FieldType.IsArray || (IsNested(ItemOf(own)) && HasArrays(ItemOf(own))));

        /// <summary>Throws unless the struct lies in memory as a row does, and holds no float or reference.</summary>
        public static void ExpectRow(Type type)
        {
            if (!type.IsLayoutSequential) throw new ArgumentException($"{type.Name} must have a sequential layout");
            // 0 is the default, which is 8.
            int pack = type.StructLayoutAttribute.Pack;
            if (pack != 0 && pack < 8) throw new ArgumentException($"{type.Name} must not be packed");
            foreach (FieldInfo field in FieldsOf(type))
            {
                Type item = ItemOf(field);
                if (field.FieldType.IsArray && LengthOf(field) <= 0)
                {
                    throw new ArgumentException($"{type.Name}.{field.Name} needs its length, as in " +
                                                "[MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)]");
                }
                if (IsNested(item)) ExpectRow(item);
                else if (!kinds.ContainsKey(item) && !(item.IsEnum && Enum.GetUnderlyingType(item) == typeof(byte)))
                {
                    throw new ArgumentException(
                        $"{type.Name}.{field.Name} is a {item.Name}; a row holds integers, enums of byte, Flag, " +
                        "Fixed, Axis, Ticks, Entity, Prefab, LabelId, Vec3, Quat, Placement, and your own structs " +
                        "and arrays of those");
                }
                if (field.Name[0] == '<') throw new ArgumentException($"{type.Name} must have fields, not properties");
            }
        }

        /// <summary>Marshalling would silently drop the end of an array that is too long.</summary>
        public static void ExpectLengths(object row)
        {
            foreach (FieldInfo field in FieldsOf(row.GetType()))
            {
                object value = field.GetValue(row);
                if (value is Array items && items.Length != LengthOf(field))
                {
                    throw new ArgumentException(
                        $"{row.GetType().Name}.{field.Name} has {items.Length} items, and not {LengthOf(field)}");
                }
                if (value == null || !IsNested(ItemOf(field))) continue;
                foreach (object item in value as Array ?? new[] { value }) ExpectLengths(item);
            }
        }

        /// <summary>In the order of their offsets. It declares the structs inside.</summary>
        public Native.Member[] Describe(Handle game, Type type)
        {
            FieldInfo[] fields = FieldsOf(type);
            Array.Sort(fields, (a, b) => OffsetOf(a).CompareTo(OffsetOf(b)));
            return Array.ConvertAll(fields, field => Describe(game, field));
        }

        public void Dispose() { texts.ForEach(text => text.Dispose()); }

        static Type ItemOf(FieldInfo field) => field.FieldType.GetElementType() ?? field.FieldType;

        static int LengthOf(FieldInfo field) =>
            field.FieldType.IsArray ? field.GetCustomAttribute<MarshalAsAttribute>()?.SizeConst ?? 0 : 0;

        static bool IsNested(Type type) =>
            type.IsValueType && !type.IsPrimitive && !type.IsEnum && !type.IsGenericType && !kinds.ContainsKey(type) &&
            type.Namespace != "System" && type.Namespace != "Fixstep" && type.Namespace != "Fixstep.Standard";

        Native.Member Describe(Handle game, FieldInfo field)
        {
            var range = field.GetCustomAttribute<BetweenAttribute>();
            Type item = ItemOf(field);
            return new Native.Member
            {
                Name = Text(SnakeCase(field.Name)),
                Kind = item.IsEnum ? Kind.Choice : IsNested(item) ? DeclareStruct(game, item) : kinds[item],
                Choices = item.IsEnum ? Text(ChoicesOf(item)) : IntPtr.Zero,
                Count = LengthOf(field),
                Low = range == null ? 0 : range.Low,
                High = range == null ? 0 : range.High,
                Flags = (field.IsDefined(typeof(InternalAttribute)) ? IsInternal : 0) |
                        (field.IsDefined(typeof(PredictedAsZeroAttribute)) ? IsPredictedAsZero : 0)
            };
        }

        Kind DeclareStruct(Handle game, Type type)
        {
            Native.Member[] all = Describe(game, type);
            Call.Check(Native.fxs_game_declare_struct(game, Utf8.Of(SnakeCase(type.Name)), all, Bytes.Count(all),
                                                      (UIntPtr)Marshal.SizeOf(type), IntPtr.Zero, out Kind kind));
            return kind;
        }

        static string ChoicesOf(Type choice)
        {
            var values = Enum.GetValues(choice);
            for (int i = 0; i < values.Length; ++i)
            {
                if (Convert.ToInt32(values.GetValue(i), null) != i)
                    throw new ArgumentException($"the values of {choice.Name} must count from 0");
            }
            return string.Join(",", Array.ConvertAll(Enum.GetNames(choice), SnakeCase));
        }

        IntPtr Text(string text)
        {
            texts.Add(new Pinned(Utf8.Of(text)));
            return texts[texts.Count - 1].Address;
        }
    }
}
